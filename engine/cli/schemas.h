/* The schemas as files. */
#ifndef FRAY_CLI_SCHEMAS_H
#define FRAY_CLI_SCHEMAS_H

#include "fray/author.h"

/* Appends the path of a schema's file. */
void write_schema_path(const char *folder, FrayFileKind kind, FrayText *out);
/* Makes the folder if need be, and writes each schema that it lacks; or, to `refresh`, every one.
 * Returns false, having said why. */
bool create_schemas(const char *folder, bool refresh);

#endif

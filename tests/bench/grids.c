/* Distance fields and sight, each against libtcod's. */
#include "benchmarks.h"
#include "model/view.h"
#include "peer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Subject {
    const FrayView *view;
    FrayTile samples[SAMPLES];
    size_t next;
} Subject;

/* The bare flood, which no cache can answer. */
static double compute_field(void *context)
{
    Subject *subject = context;
    Flood *flood = &subject->view->work->search;
    const FrayTile root = subject->samples[subject->next++ % SAMPLES];
    fr_flood_start(flood, TOWARD);
    fr_flood_add_source(flood, fr_grid_cell(subject->view->grid, root), 0);
    fr_flood_spread_fully(flood);
    return 1;
}

void bench_field(const char *name, const FrayEncounter *encounter, double target)
{
    FrayBattle *battle = must(fray_battle_new(encounter, 1));
    Subject subject = {.view = fray_battle_view(battle, FRAY_SPECTATOR)};
    sample_tiles(encounter, subject.samples);
    Peer *peer = peer_new(encounter);
    const Comparison result = compare((Work){compute_field, &subject}, peer_fields(peer));
    print_row((Row){"distance field", name, result.speedup, "times libtcod", AT_LEAST, target,
                    result.ours, result.theirs});
    peer_free(peer);
    fray_battle_free(battle);
}

static double compute_views(void *context)
{
    const FrayView *view = ((const Subject *)context)->view;
    FrayTile seen[(2 * VIEW_RADIUS + 1) * (2 * VIEW_RADIUS + 1)];
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        fray_view_seen(view, id, seen, FR_COUNT(seen));
    }
    return view->encounter->unit_count;
}

/* Viewers stand all over the map, as libtcod would gain little and Fray much from its edges. */
void bench_sight(const char *name, const FrayEncounter *encounter)
{
    Subject subject = {0};
    sample_tiles(encounter, subject.samples);
    FrayUnitDef viewers[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++) {
        viewers[i] = encounter->units[0];
        viewers[i].at = subject.samples[i];
        viewers[i].stats.sight = VIEW_RADIUS;
    }
    FrayEncounter watched = *encounter;
    watched.units = viewers;
    watched.unit_count = SAMPLES;

    FrayBattle *battle = must(fray_battle_new(&watched, 1));
    subject.view = fray_battle_view(battle, FRAY_SPECTATOR);
    Peer *peer = peer_new(&watched);
    const Comparison result = compare((Work){compute_views, &subject}, peer_views(peer));
    print_row((Row){"all seen within 10 tiles", name, result.speedup, "times FOV_SHADOW", AT_LEAST,
                    2, result.ours, result.theirs});
    peer_free(peer);
    fray_battle_free(battle);
}

/* A published length L takes a diagonal as the root of 2, and Fray takes it as 1.5. */
static void check_path(const FrayView *view, char *line)
{
    enum { START_X = 4, START_Y, GOAL_X, GOAL_Y, LENGTH, COLUMNS };
    double columns[COLUMNS] = {0};
    char *column = strtok(line, "\t");
    for (int32_t i = 0; i < COLUMNS && column; i++, column = strtok(NULL, "\t")) {
        columns[i] = strtod(column, NULL);
    }
    const FrayTile from = fr_tile((int32_t)columns[START_X], (int32_t)columns[START_Y]);
    const FrayTile to = fr_tile((int32_t)columns[GOAL_X], (int32_t)columns[GOAL_Y]);
    const double length = fray_view_walking_distance(view, from, to) / 2.0;
    if (length < columns[LENGTH] - 1e-3 || length > 1.0607 * columns[LENGTH]) {
        give_up("the path from %d,%d to %d,%d is %g long, but should be about %g", from.x, from.y,
                to.x, to.y, length, columns[LENGTH]);
    }
}

static int32_t check_paths(const FrayEncounter *encounter, const char *map_path)
{
    FrayText path = {0};
    fray_text_printf(&path, "%s.scen", map_path);
    FILE *file = fopen(fray_text_string(&path), "r");
    if (!file) {
        give_up("can't read %s", fray_text_string(&path));
    }
    FrayBattle *battle = must(fray_battle_new(encounter, 1));
    int32_t count = 0;
    for (char line[512]; fgets(line, sizeof line, file);) {
        if (strchr(line, '\t')) {
            check_path(fray_battle_view(battle, FRAY_SPECTATOR), line);
            count++;
        }
    }
    fray_battle_free(battle);
    fclose(file);
    fray_text_free(&path);
    return count;
}

void bench_moving_ai_map(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const FrayEncounter *encounter = load_moving_ai_map(path);
    bench_field(name, encounter, encounter->width <= 64 && encounter->height <= 64 ? 5 : 3);
    print_row((Row){.work = "published paths",
                    .subject = name,
                    .figure = check_paths(encounter, path),
                    .unit = "of them, all in bounds"});
    fray_encounter_free(encounter);
}

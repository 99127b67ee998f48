#include "fray/predict.h"

const FrayPredictorSettings fray_default_predictor = {
    .order = FRAY_MAX_ORDER,
    .recent = 10,
    .recent_weight = 2,
    .pick = FRAY_PICK_LIKELIEST,
    .confidence = 70,
    .confidence_step = 5,
    .confidence_floor = 40,
    .confidence_ceiling = 95,
};

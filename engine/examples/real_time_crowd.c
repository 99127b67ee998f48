/* The token source and the ring alone, in a 60 Hz game with no grid and no turns: six brawlers
 * press a hero who stands at the origin. The crowd calls back when one of them may strike. */
#include <fray/aggression.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    HZ = 60,
    FRAMES = 12 * HZ,
    BEAT = HZ / 2, /* frames between advances, each of which frees `recovery` cooling value */
    SLOTS = 8,     /* here a slot's number is an angle, in eighths of a circle */
    HERO = 0,
    MEMBERS = 7,
};

/* Metres from the hero, and metres a second. */
static const double striking_distance = 1, waiting_distance = 4, speed = 3;

typedef struct Brawler {
    const char *name;
    int32_t weight, value;
    int32_t swing;   /* frames from the grant to the blow */
    double distance; /* from the hero */
    int32_t lands;   /* the frame in which its blow does */
} Brawler;

typedef struct World {
    FrayCrowd *crowd;
    int32_t frame;
    Brawler brawlers[MEMBERS];
} World;

static void say(const World *world, FrayUnitId id, const char *what)
{
    const FrayTokenSource source = fray_tokens_source(world->crowd, HERO);
    printf("%5.2f s  %-8s  %-16s  attackers %d, value %d held + %d cooling\n",
           (double)world->frame / HZ, world->brawlers[id].name, what, source.attackers, source.held,
           source.cooling);
}

/* A grant comes here whether it was just asked for, or long awaited in the queue. */
static void on_notice(void *context, const FrayNotice *notice)
{
    World *world = context;
    if (notice->kind == FRAY_TOKEN_GRANTED) {
        Brawler *brawler = &world->brawlers[notice->unit];
        brawler->lands = world->frame + brawler->swing;
        say(world, notice->unit, notice->from_queue ? "is called up" : "starts its swing");
    }
}

/* Returns whether it has arrived. */
static bool walk_to(Brawler *brawler, double distance)
{
    const double step = speed / HZ;
    const double gap = distance - brawler->distance;
    brawler->distance += gap > step ? step : gap < -step ? -step : gap;
    return gap <= step && gap >= -step;
}

static void ask_for_slot(World *world, FrayUnitId id)
{
    for (int32_t slot = 0; slot < SLOTS; slot++) {
        if (fray_ring_take(world->crowd, id, HERO, world->brawlers[id].weight, slot) ==
            FRAY_GRANTED) {
            return;
        }
    }
    fray_ring_wait(world->crowd, id, HERO, true);
}

static void strike(World *world, FrayUnitId id)
{
    fray_tokens_use(world->crowd, id);
    fray_tokens_release(world->crowd, id);
    fray_ring_leave(world->crowd, id, FRAY_ROTATED);
    say(world, id, "strikes");
}

static void update(World *world, FrayUnitId id)
{
    Brawler *brawler = &world->brawlers[id];
    const FrayClaimState claim = fray_tokens_claim(world->crowd, id).state;
    if (fray_ring_seat(world->crowd, id).state != FRAY_SEAT_TAKEN) {
        if (walk_to(brawler, waiting_distance)) {
            ask_for_slot(world, id);
        }
    } else if (claim == FRAY_CLAIM_NONE && walk_to(brawler, striking_distance)) {
        const FrayRequest request = {
            .unit = id, .target = HERO, .pool = FRAY_NONE, .value = brawler->value};
        fray_tokens_ask(world->crowd, request);
    } else if (claim == FRAY_CLAIM_GRANTED && world->frame >= brawler->lands) {
        strike(world, id);
    }
}

int main(void)
{
    World world = {.brawlers = {
                       [HERO] = {.name = "hero"},
                       {.name = "goblin 1", .weight = 2, .value = 2, .swing = 20, .distance = 5},
                       {.name = "goblin 2", .weight = 2, .value = 2, .swing = 20, .distance = 5},
                       {.name = "goblin 3", .weight = 2, .value = 2, .swing = 20, .distance = 5},
                       {.name = "soldier", .weight = 4, .value = 4, .swing = 35, .distance = 6},
                       {.name = "sergeant", .weight = 4, .value = 4, .swing = 35, .distance = 7},
                       {.name = "troll", .weight = 8, .value = 6, .swing = 70, .distance = 9},
                   }};
    world.crowd =
        fray_crowd_new(&(FrayCrowdDef){.members = MEMBERS, .notify = on_notice, .context = &world});
    if (!world.crowd) {
        return EXIT_FAILURE;
    }
    FrayLimits limits = fray_default_limits;
    limits.max_value = 10;
    limits.recovery = 3;
    limits.capacity = 12;
    limits.rotate = true;
    fray_crowd_set_limits(world.crowd, HERO, &limits);

    int32_t most_attackers = 0;
    for (; world.frame < FRAMES; world.frame++) {
        if (world.frame % BEAT == 0) {
            fray_tokens_advance(world.crowd);
        }
        for (int32_t id = HERO + 1; id < MEMBERS; id++) {
            update(&world, (FrayUnitId)id);
            const int32_t attackers = fray_tokens_source(world.crowd, HERO).attackers;
            most_attackers = attackers > most_attackers ? attackers : most_attackers;
        }
    }
    printf("At most %d attacked at once.\n", most_attackers);
    fray_crowd_free(world.crowd);
    return EXIT_SUCCESS;
}

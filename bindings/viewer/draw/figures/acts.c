/* How figures fight, fall and get up. Each changes the pose that they would otherwise have. */
#include "draw/figures/pose.h"

/* The upper body at one moment of a move. */
struct key {
    float ahead, down; /* the hips' shift */
    float bow, twist, nod;
    float left[3], right[3], grip;
    float kick; /* how far the right foot is raised and put out */
};

/* An attack is wound up to the first key, and lands at the second. Gestures go to and fro. */
static const struct key KEYS[ACT_FALL_BACK][2] = {
    [ACT_PUNCH] =
        {{-0.3F, 0.2F, -0.1F, 0.7F, 0, {1.4F, -0.6F, 1.9F}, {0.3F, 1.5F, 1.7F}, -1.2F},
         {0.9F, 0.3F, 0.25F, -0.6F, -0.3F, {0.6F, -1.2F, 1.5F}, {2.3F, 1.7F, 2.2F}, -1.2F}},
    [ACT_KICK] = {{-0.2F, 0.2F, 0.2F, 0.2F, -0.2F, {1.1F, -0.9F, 1.6F}, {0.2F, 1.5F, 1}, -1, 0.2F},
                  {0.6F, 0, -0.5F, -0.2F, 0.3F, {0.6F, -1.9F, 1.8F}, {-0.6F, 1.9F, 1.3F}, -1, 1}},
    [ACT_BUTT] = {{-0.4F, 0.1F, -0.4F, 0, -0.4F, {0.9F, -1.3F, 1.3F}, {0.9F, 1.3F, 1.3F}, -1},
                  {0.9F, 0.4F, 0.7F, 0, 0.3F, {-0.6F, -1.4F, 0.6F}, {-0.6F, 1.4F, 0.6F}, 0}},
    [ACT_CLAW] = {{-0.2F, 0, -0.2F, 0.6F, 0, {1.7F, -0.8F, 1.5F}, {0.2F, 2.1F, 3.2F}},
                  {0.9F, 0.3F, 0.45F, -0.6F, -0.4F, {0.5F, -1.5F, 1}, {2.3F, 0.7F, 1.7F}}},
    [ACT_BITE] = {{-0.3F, 0, -0.3F, 0, -0.4F, {1.1F, -2, 2.2F}, {1.1F, 2, 2.2F}},
                  {1.1F, 0.3F, 0.55F, 0, -0.5F, {1.9F, -0.9F, 2.2F}, {1.9F, 0.9F, 2.2F}}},
    [ACT_THRUST] = {{-0.4F, 0.2F, 0, 0.25F, -0.1F, {1.2F, -0.7F, 1.4F}, {-0.5F, 1.3F, 1.2F}, -0.1F},
                    {1, 0.45F, 0.3F, -0.15F, -0.4F, {0.2F, -1.4F, 1.1F}, {2, 0.8F, 1.7F}, -0.3F}},
    [ACT_SWING] = {{-0.3F, 0.1F, -0.15F, 0.9F, 0, {1.2F, -0.8F, 1.5F}, {0.6F, 2, 2.7F}, -1.8F},
                   {0.8F, 0.35F, 0.3F, -0.45F, -0.4F, {0.2F, -1.3F, 1}, {2, 0.8F, 1.4F}, -0.2F}},
    [ACT_OVERHEAD] =
        {{-0.4F, 0, -0.35F, 0.4F, 0, {1.2F, 1, 2.4F}, {0.8F, 1.8F, 3}, -2.1F},
         {0.7F, 0.5F, 0.5F, -0.15F, -0.5F, {1.3F, 0.2F, 1.3F}, {1.8F, 0.4F, 1.5F}, -0.4F}},
    [ACT_THROW] = {{-0.4F, 0.1F, -0.3F, 0.6F, 0, {1.8F, -1, 2}, {-0.9F, 1.9F, 2.9F}, 0},
                   {0.7F, 0.3F, 0.4F, -0.4F, -0.4F, {-0.3F, -1.4F, 0.9F}, {2, 1.2F, 2.3F}, -0.4F}},
    [ACT_AIM] = {{0, 0.15F, 0.08F, 0, -0.1F, {2, 0.4F, 1.7F}, {1.2F, 0.7F, 1.8F}, -0.08F},
                 {-0.25F, 0.15F, -0.1F, 0, -0.1F, {1.8F, 0.4F, 1.9F}, {1, 0.7F, 1.8F}, -0.2F}},
    [ACT_DRAW] = {{0, 0.1F, -0.05F, -0.3F, -0.1F, {0.7F, -0.3F, 1.9F}, {2.1F, 0.9F, 1.9F}, 0},
                  {0, 0.1F, -0.1F, -0.3F, -0.1F, {0, -1.5F, 2}, {2.2F, 0.9F, 1.9F}, 0.1F}},
    [ACT_PARRY] =
        {{-0.3F, 0.3F, -0.1F, 0, 0, {1.6F, -0.5F, 2.1F}, {1.7F, 0.6F, 2}, -1.2F},
         {-0.5F, 0.35F, -0.25F, 0.2F, 0.1F, {1.6F, -0.4F, 2.4F}, {1.7F, 0.5F, 2.3F}, -1.2F}},
    [ACT_FLINCH] =
        {{-0.4F, 0.1F, -0.4F, 0.3F, -0.4F, {0.9F, -1.6F, 1.6F}, {0.9F, 1.7F, 1.4F}, -0.9F},
         {-0.5F, 0.2F, -0.3F, 0.3F, -0.2F, {1, -1.2F, 1.5F}, {0.9F, 1.5F, 1.2F}, -0.9F}},
    [ACT_STAGGER] =
        {{-0.8F, 0.1F, -0.55F, -0.4F, -0.4F, {1, -2, 2.3F}, {0.6F, 2.2F, 1.9F}, -0.9F, 0.4F},
         {-0.9F, 0.4F, 0.35F, 0.3F, 0.2F, {1, -0.4F, 0.9F}, {0.3F, 1.9F, 1}, -0.6F}},
    [ACT_DASH] = {{0.6F, 0.5F, 0.7F, 0, -0.7F, {-1.2F, -1.3F, 0.8F}, {-1.2F, 1.3F, 0.8F}, 1.6F},
                  {0.7F, 0.4F, 0.6F, 0, -0.6F, {-1.3F, -1.4F, 1}, {-1.3F, 1.4F, 1}, 1.6F}},
    [ACT_WAVE] = {{0, 0, -0.05F, 0, -0.2F, {0.1F, -1.3F, 0.2F}, {0.6F, 1.8F, 3.3F}, -1.4F},
                  {0, 0, -0.05F, 0.1F, -0.2F, {0.1F, -1.3F, 0.2F}, {0.4F, 2.7F, 2.6F}, -1.4F}},
    [ACT_TAUNT] = {{0.2F, 0.3F, -0.2F, 0, -0.2F, {0.5F, -2.1F, 2}, {0.5F, 2.1F, 2}, -1.3F},
                   {0.2F, 0, -0.3F, 0, -0.4F, {0.4F, -2.1F, 3.2F}, {0.4F, 2.1F, 3.2F}, -1.3F}},
    [ACT_NOD] = {{0, 0, 0, 0, -0.3F, {0.1F, -1.3F, 0.2F}, {0.2F, 1.3F, 0.3F}, -0.6F},
                 {0, 0, 0.08F, 0, 0.2F, {0.1F, -1.3F, 0.2F}, {0.2F, 1.3F, 0.3F}, -0.6F}},
};

void pose_blend(union pose *pose, const union pose *goal, float share)
{
    for (size_t i = 0; i < POSE_NUMBERS && share > 0; i++)
        pose->numbers[i] += (goal->numbers[i] - pose->numbers[i]) * share;
}

static union pose at_key(union pose pose, const struct key *key, enum act act)
{
    const bool is_hurt = act == ACT_FLINCH || act == ACT_STAGGER;
    const bool is_friendly = act == ACT_WAVE || act == ACT_NOD;
    pose.hips = V3(key->ahead, 0, pose.hips.z - key->down);
    pose.trunk = V3(0, key->bow, key->twist);
    pose.head = V3(0, key->nod, -0.8F * key->twist);
    pose.hands[LEFT] = V3(key->left[0], key->left[1], key->left[2]);
    pose.hands[RIGHT] = V3(key->right[0], key->right[1], key->right[2]);
    pose.grip = key->grip;
    pose.feet[LEFT].x += 0.8F * fmaxf(key->ahead, 0);
    pose.feet[RIGHT] = v3_mix(pose.feet[RIGHT], V3(2.7F, 0.4F, 2.3F), key->kick);
    pose.toes[RIGHT] -= 1.3F * key->kick;
    pose.eyes = is_hurt ? 0 : 1;
    pose.mouth = is_friendly ? 0.2F : 0.7F;
    pose.smile = is_friendly ? 1 : -0.7F;
    pose.frown = is_friendly || is_hurt ? -0.6F : 1;
    return pose;
}

void pose_sprawl(union pose *pose, bool face_down, float manner)
{
    const float way = face_down ? -1.0F : 1.0F;
    const float side = manner < 0.5F ? -1.0F : 1.0F;
    pose->hips = V3(way, 0, 0.72F);
    pose->trunk = V3(0, -1.45F * way, 0);
    pose->head = V3(0, 0.16F * way, (face_down ? 1.2F : 0.6F) * side);
    pose->hands[LEFT] = V3(-0.4F * way, -2.3F, 1.7F - side);
    pose->hands[RIGHT] = V3(-0.4F * way, 2.3F, 1.7F + side);
    pose->feet[LEFT] = V3(2.8F * way, -0.7F - 0.5F * manner, 0.45F);
    pose->feet[RIGHT] = V3(2.5F * way, 1.2F - 0.5F * manner, 0.45F);
    pose->toes[LEFT] = pose->toes[RIGHT] = face_down ? 2 : -1.1F;
    pose->tool = pose->food = pose->eyes = 0;
    pose->mouth = 0.4F;
    pose->smile = -0.8F;
    pose->frown = -1;
}

void pose_topple(union pose *pose, bool face_down, float manner, float share)
{
    union pose fallen = *pose;
    pose_sprawl(&fallen, face_down, manner);
    pose_blend(pose, &fallen, share * share);
}

static void get_up(union pose *pose, float manner, float progress)
{
    const union pose standing = *pose;
    union pose crouch = *pose;
    crouch.hips = V3(-0.4F, 0, 1.1F);
    crouch.trunk = V3(0, 0.6F, 0);
    crouch.hands[LEFT] = V3(1.7F, -1.1F, 0.6F);
    crouch.hands[RIGHT] = V3(1.1F, 1.1F, 0.8F);
    pose_sprawl(pose, false, manner);
    pose_blend(pose, &crouch, glm_smoothstep(0, 0.55F, progress));
    pose_blend(pose, &standing, glm_smoothstep(0.55F, 1, progress));
}

static void act_out(union pose *pose, enum act act, float progress, float hit_at)
{
    const union pose resting = *pose;
    const union pose first = at_key(resting, &KEYS[act][0], act);
    const union pose second = at_key(resting, &KEYS[act][1], act);
    if (act >= ACT_WAVE) {
        pose_blend(pose, &first, glm_smoothstep(0, 0.15F, progress));
        pose_blend(pose, &second, 0.5F - 0.5F * cosf(3 * TAU * progress));
    } else {
        const float wound_at = hit_at * (act >= ACT_PARRY ? 0.3F : 0.65F);
        const float let_go_at = act == ACT_AIM || act == ACT_DRAW ? 0.92F * hit_at : wound_at;
        pose_blend(pose, &first, glm_smoothstep(0, wound_at, progress));
        pose_blend(pose, &second, glm_smoothstep(let_go_at, hit_at, progress));
    }
    const float held_to = act >= ACT_WAVE ? 0.85F : glm_lerp(hit_at, 1, 0.3F);
    pose_blend(pose, &resting, glm_smoothstep(held_to, 1.001F, progress));
}

static void reel(union pose *pose, float time)
{
    const float turn = time * TAU / 1.1F;
    pose->trunk = V3(0.16F * sinf(turn), 0.16F * cosf(turn), 0);
    pose->head = V3(0.3F * sinf(turn - 1), 0.2F * cosf(turn - 1), 0);
    pose->hands[LEFT] = V3(0.2F, -1.3F, 0.1F);
    pose->hands[RIGHT] = V3(0.2F, 1.3F, 0.1F);
    pose->grip = 0.4F;
    pose->eyes = 0.4F;
    pose->mouth = 0.5F;
    pose->smile = pose->frown = -0.5F;
}

void pose_plight(union pose *pose, const struct plight *plight, const struct cue *cue, float share)
{
    const float progress = fminf(plight->progress + plight->pace * share, 1);
    if (plight->stunned)
        reel(pose, cue->time);
    if (plight->act == ACT_GET_UP)
        get_up(pose, cue->manner, progress);
    else if (plight->act >= ACT_FALL_BACK)
        pose_topple(pose, false, cue->manner, progress);
    else if (plight->act != ACT_NONE)
        act_out(pose, plight->act, progress, glm_clamp(plight->hit_at, 0.05F, 0.95F));
}

void pose_guard(union pose *pose, const struct cue *cue)
{
    if (cue->stance != STANCE_WALK) {
        pose->hips = V3(0, 0, 2 + 0.05F * sinf(cue->time * TAU / 0.8F));
        pose->trunk = V3(0, 0.1F, 0.15F);
        pose->head = V3(0, -0.25F, -0.15F);
        pose->feet[LEFT] = V3(0.6F, -0.62F, ANKLE_HEIGHT);
        pose->feet[RIGHT] = V3(-0.6F, 0.62F, ANKLE_HEIGHT);
    }
    pose->hands[LEFT] = V3(1.45F, -0.9F, 1.5F);
    pose->hands[RIGHT] = V3(1.25F, 1.25F, 1.25F);
    pose->smile = -0.3F;
    pose->frown = 0.9F;
}

void pose_shamble(union pose *pose, const struct cue *cue, bool hunts)
{
    const float lurch = sinf(cue->stride * TAU + cue->time);
    const float side = cue->manner < 0.5F ? -1.0F : 1.0F;
    pose->trunk = V3(0.1F * side + 0.1F * lurch, hunts ? 0.25F : 0.12F, 0.1F * lurch);
    pose->head = V3(0.35F * side, hunts ? -0.3F : 0.1F, 0);
    for (int hand = LEFT; hand <= RIGHT; hand++) {
        const float sign = side_sign(hand);
        const bool reaches = hunts || sign == side;
        pose->hands[hand] = reaches ? V3(1.85F, sign * 0.95F, 1.8F + 0.25F * sign * (lurch + side))
                                    : V3(0.4F + 0.2F * lurch, sign * 1.2F, 0.1F);
    }
    pose->eyes = 1;
    pose->mouth = 0.55F + 0.3F * lurch;
    pose->smile = -0.6F;
}

/* On its belly, with one hand pulling while the other reaches. */
void pose_crawl(union pose *pose, const struct cue *cue, const struct plight *plight)
{
    const float pull = sinf(cue->stride * TAU);
    const float lunge = plight_attacks(plight) ? sinf(plight->progress * GLM_PIf) : 0;
    pose_sprawl(pose, true, cue->manner);
    pose->hips.x += 0.8F * lunge;
    pose->trunk = V3(0, 1.2F - 0.35F * lunge, 0.15F * pull);
    pose->head = V3(0, -1, -0.15F * pull);
    pose->hands[LEFT] = V3(1.7F - 0.5F * lunge, -1.3F, 2.3F + 0.9F * pull);
    pose->hands[RIGHT] = V3(1.7F - 1.2F * lunge, 1.3F, 2.3F - 0.9F * pull + lunge);
    pose->eyes = 1;
    pose->mouth = 0.8F;
    pose->frown = 1;
}

/* Astride their carrier's back. */
void pose_ride(union pose *pose)
{
    pose->hips = V3(0, 0, 1.2F);
    pose->head = V3(0.15F, -0.1F, 0.7F);
    pose->hands[LEFT] = V3(1.3F, -1.5F, 1.7F);
    pose->hands[RIGHT] = V3(1.3F, 1.5F, 1.7F);
    pose->feet[LEFT] = V3(1, -1.5F, 0.5F);
    pose->feet[RIGHT] = V3(1, 1.5F, 0.5F);
}

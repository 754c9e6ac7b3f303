/* The luck of each conversation: its topic, its subject and its other draws. */
#include "social/kernels/talks.h"

SIMD_INLINE void make_draws(const struct minds *minds, const struct encounters *encounters,
                            struct talks *talks, size_t i)
{
    const uints luck = (uints)load_ints(encounters->luck + i);
    const floats agreement = 2.0F * draw_for(luck, DRAW_AGREEMENT) - 1.0F;
    store(talks->topic_draw + i, draw_for(luck, DRAW_TOPIC));
    store(talks->subject_draw + i, draw_for(luck, DRAW_SUBJECT));
    store(talks->interaction_draw + i, draw_for(luck, DRAW_INTERACTION));
    store(talks->agreement_draw + i, agreement * minds->tuning->agreement_luck);
    store(talks->exaggeration_draw + i, 2.0F * draw_for(luck, DRAW_EXAGGERATION) - 1.0F);
}

SIMD_INLINE ints pick_by_edges(const float *edges, size_t count, floats draw)
{
    ints picked = {0};
    for (size_t k = 0; k + 1 < count; k++)
        picked = count_where(picked, at_most(splat(edges[k]), draw));
    return picked;
}

/* Returns which are gossip. */
SIMD_INLINE mask choose_topics(const struct minds *minds, const struct encounters *encounters,
                               struct talks *talks, size_t i)
{
    const struct tuning *tuning = minds->tuning;
    const struct topics *topics = &tuning->topics;
    const ints trade = gather_ints(minds->profession, load_ints(encounters->rows[ACTOR] + i));
    const floats draw = load(talks->subject_draw + i);
    const ints topic = pick_by_edges(topics->edge, topics->count, load(talks->topic_draw + i));
    const ints group = pick_by_edges(minds->group_edge, tuning->groups.count, draw);
    const ints kind = look_up_ints(topics->kind, topics->count, topic);
    const mask gossip = is_kind(kind, TOPIC_PERSON);
    const mask on_group = is_kind(kind, TOPIC_GROUP);

    const ints choices = look_up_ints(topics->subject_count, topics->count, topic);
    ints subject = truncated(draw * to_floats(choices));
    subject = choose_ints(is_kind(kind, TOPIC_PROFESSION), trade, subject);
    subject = choose_ints(on_group, group, subject);
    subject += look_up_ints(topics->first_subject, topics->count, topic);
    const ints chat_slot = truncated(draw * (float)(int32_t)tuning->max_chats);

    const floats fervent = look_up(minds->group_stakes, tuning->groups.count, group);
    const floats strength =
        look_up(topics->stakes, topics->count, topic) * tuning->agreement_strength;
    store(talks->strength + i, choose(on_group, strength * fervent, strength));
    store_ints(talks->topic + i, topic);
    store_ints(talks->kind + i, kind);
    store_ints(talks->subject + i, subject);
    store_ints(talks->about + i, choose_ints(gossip, chat_slot, subject));
    store(talks->on_third + i, splat(0));
    return gossip;
}

void SIMD_NAME(plan_talks)(const struct minds *minds, struct encounters *encounters,
                           struct talks *talks)
{
    for (size_t b = 0; b < encounters->batch_count; b++) {
        const struct block batch = encounters->batches[b];
        for (int role = ACTOR; role < ROLES; role++)
            pad_indexes(encounters->rows[role], batch.end);
        pad_indexes(encounters->luck, batch.end);
    }
    for (size_t b = 0; b < encounters->batch_count; b++) {
        const struct block batch = encounters->batches[b];
        for (size_t i = batch.first; i < batch.end; i += LANES)
            make_draws(minds, encounters, talks, i);
    }
    size_t gossips = 0;
    for (size_t b = 0; b < encounters->batch_count; b++) {
        const struct block batch = encounters->batches[b];
        for (size_t i = batch.first; i < batch.end; i += LANES) {
            const mask gossip = choose_topics(minds, encounters, talks, i) &
                                first_lanes((ptrdiff_t)(batch.end - i));
            store_chosen(talks->gossip + gossips, gossip, lane_numbers() + (int32_t)i);
            gossips += (size_t)count_lanes(gossip);
        }
        talks->gossip_end[b] = gossips;
    }
}

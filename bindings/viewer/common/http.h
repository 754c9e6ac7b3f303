/* An HTTP POST that never waits: it gets a little further each time that it is polled. */
#ifndef VIEWER_COMMON_HTTP_H
#define VIEWER_COMMON_HTTP_H

#include <stdbool.h>

/* Its texts last as long as the post. */
struct http_reply {
    const char *problem; /* why there is no reply, or NULL */
    long status;
    const char *body; /* valid UTF-8 */
};

struct http_post;

/* Sends JSON, and gives up after `seconds`. */
struct http_post *http_post_start(const char *url, const char *json, long seconds);

/* Fills `out` and gives true, once, when it has ended. */
bool http_post_poll(struct http_post *post, struct http_reply *out);

/* It may be NULL, or still under way. */
void http_post_destroy(struct http_post *post);

#endif

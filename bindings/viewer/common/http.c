#include "common/http.h"

#include "common/memory.h"

#include <curl/curl.h>
#include <string.h>
#include <utf8proc.h>

enum {
    LONGEST_REPLY = 1 << 20
};

struct http_post {
    CURLM *multi;
    CURL *easy;
    struct curl_slist *headers;
    LIST(char) body;
};

static size_t receive(const char *bytes, size_t size, size_t count, void *context)
{
    struct http_post *post = context;
    const size_t length = size * count;
    if (length == 0 || post->body.count + length > LONGEST_REPLY)
        return 0;
    memcpy(LIST_EXTEND(post->body, length), bytes, length);
    return length;
}

struct http_post *http_post_start(const char *url, const char *json, long seconds)
{
    struct http_post *post = NEW(struct http_post);
    post->easy = present(curl_easy_init());
    post->multi = present(curl_multi_init());
    post->headers = present(curl_slist_append(NULL, "Content-Type: application/json"));
    curl_easy_setopt(post->easy, CURLOPT_URL, url);
    /* A proxy that the environment names would be sent what players type. */
    curl_easy_setopt(post->easy, CURLOPT_PROXY, "");
    curl_easy_setopt(post->easy, CURLOPT_HTTPHEADER, post->headers);
    curl_easy_setopt(post->easy, CURLOPT_COPYPOSTFIELDS, json);
    curl_easy_setopt(post->easy, CURLOPT_TIMEOUT, seconds);
    curl_easy_setopt(post->easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(post->easy, CURLOPT_WRITEDATA, post);
    curl_multi_add_handle(post->multi, post->easy);
    return post;
}

/* Ends the body with a NUL, and puts a mark in place of each byte that is no text. */
static const char *body_as_text(struct http_post *post)
{
    const size_t length = post->body.count;
    *LIST_ADD(post->body) = '\0';
    utf8proc_uint8_t *bytes = (utf8proc_uint8_t *)post->body.items;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t character = 0;
        const ptrdiff_t size = utf8proc_iterate(bytes + at, (ptrdiff_t)(length - at), &character);
        if (character > 0)
            at += (size_t)size;
        else
            bytes[at++] = '?';
    }
    return post->body.items;
}

bool http_post_poll(struct http_post *post, struct http_reply *out)
{
    int count = 0;
    curl_multi_perform(post->multi, &count);
    const CURLMsg *end = curl_multi_info_read(post->multi, &count);
    if (end == NULL)
        return false;
    *out = (struct http_reply){.body = body_as_text(post)};
    if (end->data.result == CURLE_WRITE_ERROR)
        out->problem = "The reply is too long";
    else if (end->data.result != CURLE_OK)
        out->problem = curl_easy_strerror(end->data.result);
    curl_easy_getinfo(post->easy, CURLINFO_RESPONSE_CODE, &out->status);
    return true;
}

void http_post_destroy(struct http_post *post)
{
    if (post == NULL)
        return;
    curl_multi_remove_handle(post->multi, post->easy);
    curl_easy_cleanup(post->easy);
    curl_multi_cleanup(post->multi);
    curl_slist_free_all(post->headers);
    free(post->body.items);
    free(post);
}

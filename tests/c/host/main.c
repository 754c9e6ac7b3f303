/* A host that needs no files: it loads the base rules and prints the version. */
#include <stdio.h>
#include <thorp/thorp.h>

int main(void)
{
    thorp_error error;
    thorp_rules *rules = NULL;
    if (thorp_rules_create(&rules, &error) != THORP_OK) {
        puts(error.message);
        return 1;
    }
    thorp_rules_release(rules);
    puts(thorp_version());
    return 0;
}

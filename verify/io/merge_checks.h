/* Joins the results of shards. Any order gives what one run over the whole would have. */
#ifndef HEXHIT_IO_MERGE_CHECKS_H
#define HEXHIT_IO_MERGE_CHECKS_H

#include "io/json.h"

/* Why these cannot be shards of one run, as a new string; or NULL. */
char *why_results_differ(const json_t *document, const json_t *other);

/* Likewise for their machines alone. The built-ins' answers depend on more of a machine. */
char *why_machines_differ(const json_t *machine, const json_t *other, bool runs_built_ins);

/* Why the other's indices do not begin where this one's end; or NULL. */
char *why_ranges_part(const json_t *document, const json_t *other);

/* Adds another document's checks to this one's. Nothing may differ between them, as above. */
void merge_checks(json_t *document, const json_t *other);

/* Whether an example ranks before another: deeper, or else at a lower index. NULL ranks last. */
bool example_ranks_before(const json_t *one, const json_t *other);

/* Adds another's member to this one's. */
void add_member_count(json_t *object, const json_t *other, const char *key);
void add_member_digest(json_t *object, const json_t *other);

/* Replaces the member by another's, or removes it if the other has none. */
void take_member(json_t *object, const json_t *other, const char *key);

#endif

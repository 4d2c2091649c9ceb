/* What every hypothesis uses to state its finding. */
#ifndef HEXHIT_DIAGNOSE_CAUSES_H
#define HEXHIT_DIAGNOSE_CAUSES_H

#include "diagnose/evidence.h"

/* The texts are literals, or interned. */
void diagnosis_add(Diagnosis *diagnosis, const char *id, const char *message, const char *fix,
                   const Observation *shown);

/* Whichever fails and is easier to work through by hand. Either may be NULL, and so may the result.
 */
const Observation *simpler_failure(const Problem *problem, const Observation *a,
                                   const Observation *b);

/* Marks the diagnosis as a convention, if a sample of the domain passes in this problem. Where that
 * takes whole inputs, the default tolerance, any tie rule or no hostile inputs, the setup says so.
 */
void suggest_setup(Diagnosis *diagnosis, const Evidence *evidence, const Problem *other);

/* Likewise, for any setup and subject. */
void try_setup(Diagnosis *diagnosis, Setup setup, Subject *subject);

/* Marks the diagnosis as a convention, with a tolerance. The sweep knows the greatest depth, so
 * this tolerance is sure to pass. Among hostile inputs it would be too great to mean anything. */
void suggest_tolerance(Diagnosis *diagnosis, const Evidence *evidence);

#endif

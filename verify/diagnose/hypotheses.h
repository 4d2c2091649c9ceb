/* What a diagnosis knows of a kernel, and the hypotheses that serve any. */
#ifndef HEXHIT_DIAGNOSE_HYPOTHESES_H
#define HEXHIT_DIAGNOSE_HYPOTHESES_H

#include "diagnose/causes.h"
#include "diagnose/fault_model.h"
#include "diagnose/probes.h"
#include "diagnose/quantities.h"

/* It adds its causes and returns true, or leaves the diagnosis as it was. */
typedef bool Hypothesis(Evidence *evidence, Diagnosis *diagnosis);

/* An account of a failure on invalid or huge inputs. */
typedef struct {
    bool (*applies)(const Problem *problem, const Observation *observation);
    const char *id, *message, *fix;
} Extreme;

enum { MAX_EXTREMES = 8 };

#define HUGE_FIX "Compute in a wider type, or refuse what its types cannot hold."

typedef struct KernelCauses {
    /* Each list ends with a zero. The first hypothesis that holds is taken, so one that claims less
     * comes after those that claim more. A failure belongs to the first extreme that applies. */
    Hypothesis *const *hypotheses;
    const Region *regions; /* the widest first */
    Extreme extremes[MAX_EXTREMES];

    const char *tie_message, *tie_fix;

    /* The most that cutting each input to a whole number moves it against a boundary. */
    double whole_number_loss;

    /* The most slack under which one mistake can still be told from another. */
    SlackKind (*greatest_slack)(const Problem *problem);

    /* Adds inputs that are small, or that tell this kernel's mistakes apart. */
    void (*add_probes)(ProbeList *probes);

    /* Whether ordinary inputs have a negative y. NULL for never. */
    bool (*lies_toward_negative_y)(const Problem *problem);

    /* Finds the one model that explains every constraint, and adds its causes. */
    bool (*find_model)(Constraints *constraints, FaultModel *model);
    void (*describe_model)(Diagnosis *diagnosis, Constraints *constraints, const FaultModel *model);

    /* Whether the model is right for another problem, and which. NULL for never. */
    bool (*model_problem)(const Evidence *evidence, const FaultModel *model, Problem *other);

    /* More by which to say where failures lie, beside the inputs and their distances. NULL for
     * none. */
    const Quantity *quantities;
} KernelCauses;

/* shallow.c: the boundaries are in the right place, but blurred. */
Hypothesis explain_ties;
Hypothesis explain_float_rounding;
Hypothesis explain_unresolved_floats;
Hypothesis explain_coarse_rounding;
Hypothesis explain_fixed_point;
Hypothesis explain_whole_numbers;
Hypothesis explain_integer_division;

/* digits.c: the inputs in a log are blurred. */
Hypothesis explain_few_digits;
PrintedDigits count_digits(const Evidence *evidence);
double printing_error(PrintedDigits digits, const Input *input);

/* geometry.c: the boundaries are elsewhere, or right in one region alone. */
Hypothesis explain_exact_geometry;
Hypothesis explain_rough_geometry;

/* extremes.c: this one speaks of invalid and huge inputs, which the others pass over. */
Hypothesis explain_extremes;
bool has_nan(const Problem *problem, const Observation *observation);

#endif

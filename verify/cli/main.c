/* hexhit-verify: chooses the command. */
#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/ranks.h"
#include "cli/terminal.h"
#include "model/memory.h"
#include "subject/assistant.h"

#include <string.h>

enum {
    GROUPS_OF_RESULTS = GROUP_OUT | GROUP_JUNIT | GROUP_JSON,
    GROUPS_OF_SWEEPS = GROUPS_OF_RESULTS | GROUP_THREADS | GROUP_SHARD,
    GROUPS_OF_CHECKS = GROUPS_OF_SWEEPS | GROUP_DOMAIN | GROUP_IMPL | GROUP_COMPILE | GROUP_SUBJECT,
};

typedef struct {
    const char *word; /* NULL for the gate */
    int (*run)(const arguments *given);
    command_syntax syntax;
} command;

static const command COMMANDS[] = {
    {NULL,
     command_gate,
     {"hexhit-verify",
      "Checks circle hits and hexagon picks against exact truth.\n\n"
      "  hexhit-verify [--level LEVEL]     the release gate: can this build be released?\n"
      "  hexhit-verify hex LAYOUT ...      which hexagon is under a point\n"
      "  hexhit-verify circle ...          whether two circles touch\n"
      "  hexhit-verify vectors KERNEL ...  points with their true answers, as CSV\n"
      "  hexhit-verify list                the implementations and their promises\n"
      "  hexhit-verify contract            the gate's test of lengths, alignments and bounds\n"
      "  hexhit-verify compare DIR DIR     whether two runs gave the same answers\n"
      "  hexhit-verify merge DIR...        joins the runs made with --shard\n\n"
      "Each command has its own --help. Exit status: 0 passed, 1 a check failed, 2 bad input\n"
      "or nothing checked, 3 your code could not be built or run.\n",
      "  hexhit-verify --level quick\n"
      "  hexhit-verify hex --size 32 --coords odd-r --grid 1920x1080 --out run\n",
      GROUP_GATE | GROUP_VERBOSE | GROUPS_OF_SWEEPS, false}},
    {"hex",
     command_hex,
     {"hexhit-verify hex",
      "Usage: hexhit-verify hex (--size R | --tile WxL) [OPTION]...\n"
      "Checks which hexagon each implementation finds under each point.\n",
      "  hexhit-verify hex --size 32 --coords odd-r --grid 1920x1080\n"
      "  hexhit-verify hex --tile 75x65 --side 40 --coords odd-q --impl simd --hostile\n"
      "  hexhit-verify hex --size 32 --at 0,32\n",
      GROUP_LAYOUT | GROUP_CONVENTION | GROUPS_OF_CHECKS, false}},
    {"circle",
     command_circle,
     {"hexhit-verify circle",
      "Usage: hexhit-verify circle [OPTION]...\n"
      "Checks whether each implementation finds circle A touched by a circle at each point.\n",
      "  hexhit-verify circle --grid 256x256 --from -128,-128\n"
      "  hexhit-verify circle --ulps 256x256 --around 54,72\n"
      "  hexhit-verify circle --a 0,0,4096 --radius 0 --at 1,4096\n",
      GROUP_CIRCLES | GROUPS_OF_CHECKS, false}},
    {"vectors",
     command_vectors,
     {"hexhit-verify vectors",
      "Usage: hexhit-verify vectors hex|circle [OPTION]...\n"
      "Prints a domain's points with their true answers, as the CSV that --answers reads.\n",
      "  hexhit-verify vectors hex --size 32 --coords odd-r --points 10000 > picks.csv\n"
      "  hexhit-verify vectors circle --ulps 16x16 --around 54,72 > hits.csv\n",
      GROUP_LAYOUT | GROUP_CONVENTION | GROUP_CIRCLES | GROUP_DOMAIN, true}},
    {"list",
     command_list,
     {"hexhit-verify list",
      "Usage: hexhit-verify list [--json]\n"
      "Lists the built-in implementations, their promises, and which run on this CPU.\n",
      "  hexhit-verify list\n", GROUP_JSON, false}},
    {"contract",
     command_contract,
     {"hexhit-verify contract",
      "Usage: hexhit-verify contract [OPTION]...\n"
      "Calls the built-ins with every short length and alignment, against guard pages.\n",
      "  hexhit-verify contract --impl exact-scalar\n", GROUP_IMPL | GROUPS_OF_RESULTS, false}},
    {"compare",
     command_compare,
     {"hexhit-verify compare",
      "Usage: hexhit-verify compare DIR DIR\n"
      "Fails if exact, fixed or your own code answered differently in two runs, or is missing\n"
      "from one. Lists the other differences.\n",
      "  hexhit-verify --level quick --threads 1 --out one\n"
      "  hexhit-verify --level quick --threads 2 --out two\n"
      "  hexhit-verify compare one two\n",
      0, true}},
    {"merge",
     command_merge,
     {"hexhit-verify merge",
      "Usage: hexhit-verify merge DIR... [OPTION]...\n"
      "Joins the shards of one run into the result that the whole run would have given.\n",
      "  hexhit-verify --level quick --shard 1/2 --out first\n"
      "  hexhit-verify --level quick --shard 2/2 --out second\n"
      "  hexhit-verify merge first second --out whole\n",
      GROUPS_OF_RESULTS | GROUP_VERBOSE, true}},
};

static const command *find_command(const char *word) {
    for (size_t i = 1; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(word, COMMANDS[i].word) == 0) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

int main(int argc, char **argv) {
    assist_if_asked(argc, argv);
    const bool has_word = argc > 1 && argv[1][0] != '-';
    const command *chosen = has_word ? find_command(argv[1]) : &COMMANDS[0];
    const command_syntax *syntax = &(chosen ? chosen : COMMANDS)->syntax;
    arguments given = arguments_parse(syntax, argc - has_word, argv + has_word);
    /* What cannot be split into shards is done once, however many ranks mpirun starts. */
    const bool takes_part =
        ranks_begin(syntax->groups & GROUP_SHARD, option_value(&given, OPT_SHARD));
    char *problem = rank_number() == 0 ? claim_outputs(&given) : NULL;
    ranks_wait(); /* a rank that refuses ends them all, and the earlier results must be gone by then
                   */
    if (!chosen) {
        refuse("no command '%s' (see `hexhit-verify --help`)", argv[1]);
    }
    refuse_if(given.problem);
    refuse_if(problem);
    const int status = takes_part ? chosen->run(&given) : EXIT_PASSED;
    ranks_end();
    arguments_free(&given);
    return status;
}

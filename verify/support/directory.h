/* The working directory, changed for the length of a block. */
#ifndef HEXHIT_SUPPORT_DIRECTORY_H
#define HEXHIT_SUPPORT_DIRECTORY_H

#include "support/error.h"

/* A descriptor of the directory that was left, or -1. With g_auto, the block's end goes back. */
typedef int EarlierDirectory;

/* Stays where it is if the path is NULL, or on an error. The change holds for every thread. */
EarlierDirectory directory_enter(const char *path, GError **error);
void directory_return(EarlierDirectory earlier);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(EarlierDirectory, directory_return, -1)

/* An interned path to the same file that no change of directory affects. NULL stays NULL. */
const char *absolute_path(const char *path);

#endif

/* Clocks, in seconds, and what is made of many readings. */
#pragma once

#include <sys/types.h>

double timing_now(void);

/* The processor time that a running process has used. */
double timing_processor(pid_t pid);

/* Lowers `*least`, which starts at zero, to `reading`. Other work only ever adds time. */
void timing_keep_least(double *least, double reading);

/* Sorts `readings`. */
double timing_median(double *readings, int count);

/* The parts of the benchmark, a file each. They work in the scratch home. */
#pragma once

void bench_engine(void);
void bench_thinking(void);
void bench_launch(void);
void bench_riddles(void);
void bench_libraries(void);
void bench_camera(void);
void bench_bytes(void);
void bench_pixels(void);
void bench_latency(void);
void bench_twists(void);
void bench_memory(void);
void bench_crowd(void);
void bench_connect(void);
void bench_far(void);
void bench_cup(void);
void bench_hall(void);

typedef struct {
    int guests;
    char *beside; /* the folder of another build to compare with, or NULL */
} HallOptions;

extern HallOptions hall_options;

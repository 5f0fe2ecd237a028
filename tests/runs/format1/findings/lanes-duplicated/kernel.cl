kernel void k(global int *out) { *out = 1 < 2; }

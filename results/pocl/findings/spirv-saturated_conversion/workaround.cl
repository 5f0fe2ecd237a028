#define test_most(T) ((T)-1 < 0 ? (1UL << 8 * sizeof(T) - 1) - 1 : (T)-1)
#define test_least(T) ((T)-1 < 0 ? -(long)test_most(T) - 1 : 0)
#define test_saturated(T, x) ((x) < 0 ? (T)max((long)(x), test_least(T)) : (T)min((ulong)(x), test_most(T)))
#define test_lanes(T, N, x) ({ T##N r; for (int k = 0; k < N; k++) r[k] = test_saturated(T, x[k]); r; })
kernel void test(global short* out, int a) {
    out[0] = test_saturated(short, a);
}

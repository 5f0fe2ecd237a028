// Each kernel runs as one group of 32 work-items, and writes one uint for each.
#define HELPER __attribute__((noinline))

constant uint primes[4] = {2, 3, 5, 7};
constant uint squares[4] = {0, 1, 4, 9};
constant uint cubes[4] = {0, 1, 8, 27};

HELPER uint from_local(local uint *from, uint i) { return from[i]; }
HELPER uint from_constant(constant uint *from, uint i) { return from[i]; }

kernel void segments(global uint *out, local uchar *bytes, local ulong16 *wide, local uint *words,
                     local float4 *unused) {
    local uint own[32];
    uint i = get_local_id(0), j = 31 - i;
    bytes[i] = i;
    wide[i] = (ulong16)(i << 8);
    words[i] = i << 16;
    own[i] = i << 24;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[i] = bytes[j] + wide[j].sf + from_local(words, j) + from_local(own, j);
}

kernel void low_bits(global uint *out, local uchar *bytes, local ulong16 *wide) {
    out[get_local_id(0)] = (uint)(size_t)wide;
}

kernel void null_test(global uint *out, local uint *words, constant uint *table) {
    out[get_local_id(0)] = (words != 0) + 2 * (table != 0);
}

kernel void two_constants(global uint *out, constant uint *first, constant uint4 *second,
                          constant uint *unused) {
    uint i = get_local_id(0);
    out[i] = first[i] + second[i / 4].w;
}

kernel void argument_beside_table(global uint *out, constant uint *argument) {
    uint i = get_local_id(0);
    out[i] = argument[i] + primes[i % 4];
}

kernel void argument_or_table(global uint *out, constant uint *argument) {
    uint i = get_local_id(0);
    constant uint *either = i % 2 ? argument : squares;
    out[i] = from_constant(either, i % 4);
}

kernel void table_through_shared_helper(global uint *out) {
    uint i = get_local_id(0);
    out[i] = from_constant(squares, i % 4);
}

kernel void table_alone(global uint *out) {
    uint i = get_local_id(0);
    out[i] = cubes[i % 4];
}

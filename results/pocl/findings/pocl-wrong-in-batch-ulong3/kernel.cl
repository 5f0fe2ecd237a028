typedef struct { char before; long16 value; } aligned_program_global_long16_record;
typedef long16 __attribute__((aligned(256))) aligned_program_global_long16_before_name_t;
typedef long16 aligned_program_global_long16_after_name_t __attribute__((aligned(256)));
typedef __attribute__((aligned)) long16 aligned_program_global_long16_bare_before_name_t;
typedef long16 aligned_program_global_long16_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_long16_spacer[3];
global long16 aligned_program_global_long16_single;
global char aligned_program_global_long16_other_spacer[5];
global aligned_program_global_long16_record aligned_program_global_long16_records[2];
global aligned_program_global_long16_before_name_t aligned_program_global_long16_before_name;
global aligned_program_global_long16_after_name_t aligned_program_global_long16_after_name;
global aligned_program_global_long16_bare_before_name_t aligned_program_global_long16_bare_before_name;
global aligned_program_global_long16_bare_after_name_t aligned_program_global_long16_bare_after_name;
kernel void aligned_program_global_long16(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_long16_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_long16_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_long16_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_long16_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_long16_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_long16_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_long16_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_long16_bare_after_name;
}

typedef struct { char before; ulong value; } aligned_program_global_ulong_record;
typedef ulong __attribute__((aligned(32))) aligned_program_global_ulong_before_name_t;
typedef ulong aligned_program_global_ulong_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) ulong aligned_program_global_ulong_bare_before_name_t;
typedef ulong aligned_program_global_ulong_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong_spacer[3];
global ulong aligned_program_global_ulong_single;
global char aligned_program_global_ulong_other_spacer[5];
global aligned_program_global_ulong_record aligned_program_global_ulong_records[2];
global aligned_program_global_ulong_before_name_t aligned_program_global_ulong_before_name;
global aligned_program_global_ulong_after_name_t aligned_program_global_ulong_after_name;
global aligned_program_global_ulong_bare_before_name_t aligned_program_global_ulong_bare_before_name;
global aligned_program_global_ulong_bare_after_name_t aligned_program_global_ulong_bare_after_name;
kernel void aligned_program_global_ulong(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong_bare_after_name;
}

typedef struct { char before; ulong2 value; } aligned_program_global_ulong2_record;
typedef ulong2 __attribute__((aligned(32))) aligned_program_global_ulong2_before_name_t;
typedef ulong2 aligned_program_global_ulong2_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) ulong2 aligned_program_global_ulong2_bare_before_name_t;
typedef ulong2 aligned_program_global_ulong2_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong2_spacer[3];
global ulong2 aligned_program_global_ulong2_single;
global char aligned_program_global_ulong2_other_spacer[5];
global aligned_program_global_ulong2_record aligned_program_global_ulong2_records[2];
global aligned_program_global_ulong2_before_name_t aligned_program_global_ulong2_before_name;
global aligned_program_global_ulong2_after_name_t aligned_program_global_ulong2_after_name;
global aligned_program_global_ulong2_bare_before_name_t aligned_program_global_ulong2_bare_before_name;
global aligned_program_global_ulong2_bare_after_name_t aligned_program_global_ulong2_bare_after_name;
kernel void aligned_program_global_ulong2(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong2_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong2_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong2_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong2_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong2_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong2_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong2_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong2_bare_after_name;
}

typedef struct { char before; ulong3 value; } aligned_program_global_ulong3_record;
typedef ulong3 __attribute__((aligned(64))) aligned_program_global_ulong3_before_name_t;
typedef ulong3 aligned_program_global_ulong3_after_name_t __attribute__((aligned(64)));
typedef __attribute__((aligned)) ulong3 aligned_program_global_ulong3_bare_before_name_t;
typedef ulong3 aligned_program_global_ulong3_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong3_spacer[3];
global ulong3 aligned_program_global_ulong3_single;
global char aligned_program_global_ulong3_other_spacer[5];
global aligned_program_global_ulong3_record aligned_program_global_ulong3_records[2];
global aligned_program_global_ulong3_before_name_t aligned_program_global_ulong3_before_name;
global aligned_program_global_ulong3_after_name_t aligned_program_global_ulong3_after_name;
global aligned_program_global_ulong3_bare_before_name_t aligned_program_global_ulong3_bare_before_name;
global aligned_program_global_ulong3_bare_after_name_t aligned_program_global_ulong3_bare_after_name;
kernel void aligned_program_global_ulong3(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong3_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong3_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong3_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong3_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong3_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong3_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong3_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong3_bare_after_name;
}

typedef struct { char before; ulong8 value; } aligned_program_global_ulong8_record;
typedef ulong8 __attribute__((aligned(128))) aligned_program_global_ulong8_before_name_t;
typedef ulong8 aligned_program_global_ulong8_after_name_t __attribute__((aligned(128)));
typedef __attribute__((aligned)) ulong8 aligned_program_global_ulong8_bare_before_name_t;
typedef ulong8 aligned_program_global_ulong8_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong8_spacer[3];
global ulong8 aligned_program_global_ulong8_single;
global char aligned_program_global_ulong8_other_spacer[5];
global aligned_program_global_ulong8_record aligned_program_global_ulong8_records[2];
global aligned_program_global_ulong8_before_name_t aligned_program_global_ulong8_before_name;
global aligned_program_global_ulong8_after_name_t aligned_program_global_ulong8_after_name;
global aligned_program_global_ulong8_bare_before_name_t aligned_program_global_ulong8_bare_before_name;
global aligned_program_global_ulong8_bare_after_name_t aligned_program_global_ulong8_bare_after_name;
kernel void aligned_program_global_ulong8(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong8_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong8_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong8_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong8_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong8_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong8_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong8_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong8_bare_after_name;
}

typedef struct { char before; ulong16 value; } aligned_program_global_ulong16_record;
typedef ulong16 __attribute__((aligned(256))) aligned_program_global_ulong16_before_name_t;
typedef ulong16 aligned_program_global_ulong16_after_name_t __attribute__((aligned(256)));
typedef __attribute__((aligned)) ulong16 aligned_program_global_ulong16_bare_before_name_t;
typedef ulong16 aligned_program_global_ulong16_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong16_spacer[3];
global ulong16 aligned_program_global_ulong16_single;
global char aligned_program_global_ulong16_other_spacer[5];
global aligned_program_global_ulong16_record aligned_program_global_ulong16_records[2];
global aligned_program_global_ulong16_before_name_t aligned_program_global_ulong16_before_name;
global aligned_program_global_ulong16_after_name_t aligned_program_global_ulong16_after_name;
global aligned_program_global_ulong16_bare_before_name_t aligned_program_global_ulong16_bare_before_name;
global aligned_program_global_ulong16_bare_after_name_t aligned_program_global_ulong16_bare_after_name;
kernel void aligned_program_global_ulong16(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong16_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong16_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong16_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong16_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong16_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong16_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong16_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong16_bare_after_name;
}

typedef struct { char before; float value; } aligned_program_global_float_record;
typedef float __attribute__((aligned(32))) aligned_program_global_float_before_name_t;
typedef float aligned_program_global_float_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) float aligned_program_global_float_bare_before_name_t;
typedef float aligned_program_global_float_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_float_spacer[3];
global float aligned_program_global_float_single;
global char aligned_program_global_float_other_spacer[5];
global aligned_program_global_float_record aligned_program_global_float_records[2];
global aligned_program_global_float_before_name_t aligned_program_global_float_before_name;
global aligned_program_global_float_after_name_t aligned_program_global_float_after_name;
global aligned_program_global_float_bare_before_name_t aligned_program_global_float_bare_before_name;
global aligned_program_global_float_bare_after_name_t aligned_program_global_float_bare_after_name;
kernel void aligned_program_global_float(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_float_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_float_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_float_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_float_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_float_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_float_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_float_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_float_bare_after_name;
}

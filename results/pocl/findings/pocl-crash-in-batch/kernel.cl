typedef struct { char before; uint4 value; } aligned_program_global_uint4_record;
typedef uint4 __attribute__((aligned(32))) aligned_program_global_uint4_before_name_t;
typedef uint4 aligned_program_global_uint4_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) uint4 aligned_program_global_uint4_bare_before_name_t;
typedef uint4 aligned_program_global_uint4_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_uint4_spacer[3];
global uint4 aligned_program_global_uint4_single;
global char aligned_program_global_uint4_other_spacer[5];
global aligned_program_global_uint4_record aligned_program_global_uint4_records[2];
global aligned_program_global_uint4_before_name_t aligned_program_global_uint4_before_name;
global aligned_program_global_uint4_after_name_t aligned_program_global_uint4_after_name;
global aligned_program_global_uint4_bare_before_name_t aligned_program_global_uint4_bare_before_name;
global aligned_program_global_uint4_bare_after_name_t aligned_program_global_uint4_bare_after_name;
kernel void aligned_program_global_uint4(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_uint4_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_uint4_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_uint4_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_uint4_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_uint4_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_uint4_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_uint4_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_uint4_bare_after_name;
}

typedef struct { char before; uint8 value; } aligned_program_global_uint8_record;
typedef uint8 __attribute__((aligned(64))) aligned_program_global_uint8_before_name_t;
typedef uint8 aligned_program_global_uint8_after_name_t __attribute__((aligned(64)));
typedef __attribute__((aligned)) uint8 aligned_program_global_uint8_bare_before_name_t;
typedef uint8 aligned_program_global_uint8_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_uint8_spacer[3];
global uint8 aligned_program_global_uint8_single;
global char aligned_program_global_uint8_other_spacer[5];
global aligned_program_global_uint8_record aligned_program_global_uint8_records[2];
global aligned_program_global_uint8_before_name_t aligned_program_global_uint8_before_name;
global aligned_program_global_uint8_after_name_t aligned_program_global_uint8_after_name;
global aligned_program_global_uint8_bare_before_name_t aligned_program_global_uint8_bare_before_name;
global aligned_program_global_uint8_bare_after_name_t aligned_program_global_uint8_bare_after_name;
kernel void aligned_program_global_uint8(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_uint8_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_uint8_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_uint8_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_uint8_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_uint8_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_uint8_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_uint8_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_uint8_bare_after_name;
}

typedef struct { char before; long value; } aligned_program_global_long_record;
typedef long __attribute__((aligned(32))) aligned_program_global_long_before_name_t;
typedef long aligned_program_global_long_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) long aligned_program_global_long_bare_before_name_t;
typedef long aligned_program_global_long_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_long_spacer[3];
global long aligned_program_global_long_single;
global char aligned_program_global_long_other_spacer[5];
global aligned_program_global_long_record aligned_program_global_long_records[2];
global aligned_program_global_long_before_name_t aligned_program_global_long_before_name;
global aligned_program_global_long_after_name_t aligned_program_global_long_after_name;
global aligned_program_global_long_bare_before_name_t aligned_program_global_long_bare_before_name;
global aligned_program_global_long_bare_after_name_t aligned_program_global_long_bare_after_name;
kernel void aligned_program_global_long(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_long_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_long_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_long_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_long_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_long_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_long_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_long_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_long_bare_after_name;
}

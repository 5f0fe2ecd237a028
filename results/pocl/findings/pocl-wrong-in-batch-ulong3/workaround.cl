typedef struct { char before; ulong4 value; } aligned_program_global_ulong4_record;
typedef ulong4 __attribute__((aligned(64))) aligned_program_global_ulong4_before_name_t;
typedef ulong4 aligned_program_global_ulong4_after_name_t __attribute__((aligned(64)));
typedef __attribute__((aligned)) ulong4 aligned_program_global_ulong4_bare_before_name_t;
typedef ulong4 aligned_program_global_ulong4_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong4_spacer[3];
global ulong4 aligned_program_global_ulong4_single;
global char aligned_program_global_ulong4_other_spacer[5];
global aligned_program_global_ulong4_record aligned_program_global_ulong4_records[2];
global aligned_program_global_ulong4_before_name_t aligned_program_global_ulong4_before_name;
global aligned_program_global_ulong4_after_name_t aligned_program_global_ulong4_after_name;
global aligned_program_global_ulong4_bare_before_name_t aligned_program_global_ulong4_bare_before_name;
global aligned_program_global_ulong4_bare_after_name_t aligned_program_global_ulong4_bare_after_name;
kernel void aligned_program_global_ulong4(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong4_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong4_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong4_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong4_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong4_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong4_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong4_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong4_bare_after_name;
}

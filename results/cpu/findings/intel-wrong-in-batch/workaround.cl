typedef struct { char before; long8 value; } aligned_local_auto_long8_record;
typedef long8 __attribute__((aligned(128))) aligned_local_auto_long8_before_name_t;
typedef long8 aligned_local_auto_long8_after_name_t __attribute__((aligned(128)));
typedef __attribute__((aligned)) long8 aligned_local_auto_long8_bare_before_name_t;
typedef long8 aligned_local_auto_long8_bare_after_name_t __attribute__((aligned));
kernel void aligned_local_auto_long8(global uint* natural, global uint* attribute) {
    local char aligned_local_auto_long8_spacer[3];
    local long8 aligned_local_auto_long8_single;
    local char aligned_local_auto_long8_other_spacer[5];
    local aligned_local_auto_long8_record aligned_local_auto_long8_records[2];
    local aligned_local_auto_long8_before_name_t aligned_local_auto_long8_before_name;
    local aligned_local_auto_long8_after_name_t aligned_local_auto_long8_after_name;
    local aligned_local_auto_long8_bare_before_name_t aligned_local_auto_long8_bare_before_name;
    local aligned_local_auto_long8_bare_after_name_t aligned_local_auto_long8_bare_after_name;
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_local_auto_long8_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_local_auto_long8_single;
    natural[id * 4 + 2] = (size_t)aligned_local_auto_long8_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_local_auto_long8_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_local_auto_long8_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_local_auto_long8_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_local_auto_long8_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_local_auto_long8_bare_after_name;
}

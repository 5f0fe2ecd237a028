typedef struct { char before; long16 value; } aligned_local_auto_long16_record;
typedef long16 __attribute__((aligned(256))) aligned_local_auto_long16_before_name_t;
typedef long16 aligned_local_auto_long16_after_name_t __attribute__((aligned(256)));
typedef __attribute__((aligned)) long16 aligned_local_auto_long16_bare_before_name_t;
typedef long16 aligned_local_auto_long16_bare_after_name_t __attribute__((aligned));
kernel void aligned_local_auto_long16(global uint* natural, global uint* attribute) {
    local char aligned_local_auto_long16_spacer[3];
    local long16 aligned_local_auto_long16_single;
    local char aligned_local_auto_long16_other_spacer[5];
    local aligned_local_auto_long16_record aligned_local_auto_long16_records[2];
    local aligned_local_auto_long16_before_name_t aligned_local_auto_long16_before_name;
    local aligned_local_auto_long16_after_name_t aligned_local_auto_long16_after_name;
    local aligned_local_auto_long16_bare_before_name_t aligned_local_auto_long16_bare_before_name;
    local aligned_local_auto_long16_bare_after_name_t aligned_local_auto_long16_bare_after_name;
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_local_auto_long16_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_local_auto_long16_single;
    natural[id * 4 + 2] = (size_t)aligned_local_auto_long16_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_local_auto_long16_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_local_auto_long16_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_local_auto_long16_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_local_auto_long16_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_local_auto_long16_bare_after_name;
}

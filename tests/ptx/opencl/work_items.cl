// Each work-item writes 22 answers, in the row of its position in the range.
__attribute__((noinline)) void answer(global uint *row, uint d) {
    row[0] = get_global_id(d);
    row[1] = get_global_offset(d);
    row[2] = get_global_size(d);
    row[3] = get_group_id(d);
    row[4] = get_num_groups(d);
    row[5] = get_local_id(d);
    row[6] = get_local_size(d);
}

__attribute__((noinline)) uint dimensions(void) { return get_work_dim(); }

kernel void work_items(global uint *out) {
    size_t position = 0;
    for (int d = 2; d >= 0; d--)
        position = position * get_global_size(d) + get_group_id(d) * get_local_size(d) +
                   get_local_id(d);
    for (uint d = 0; d < 3; d++)
        answer(out + 22 * position + 7 * d, d);
    out[22 * position + 21] = dimensions();
}

// The scatter-add, with atomics. A 16-bit type is summed in slots of f32: one of the entries that name a row becomes
// its owner, widens it before the additions and rounds it after them. A thread takes N adjacent features.
#include "reduce.cuh"
#include "tensor/layout.cuh"

// Any of the racing stores will do.
template <int = 0> __global__ void choose_owners(IndexTensorPtr index, i64* owners) {
    for (i64 position = thread_index(); position < index.len; position += thread_count()) {
        const i64 row = index[position];
        if (index.allows(row)) *(volatile i64*)(owners + row) = position;
    }
}

// There is a slot for each row or for each entry, whichever are fewer.
__device__ inline i64 slot_of(const IndexTensorPtr& index, const i64* owners, i64 row) {
    return index.limit <= index.len ? row : owners[row];
}

template <class T, int N>
__global__ void __launch_bounds__(256) convert_slots(IndexTensorPtr index, TensorPtr out, Features features,
                                                     i64 lane_bits, const i64* owners, f32* sums, i64 narrows) {
    const Team team(lane_bits);
    for (i64 position = team.number; position < index.len; position += team.count) {
        const i64 row = index[position];
        if (!index.allows(row) || owners[row] != position) continue;
        f32* slot = sums + slot_of(index, owners, row) * features.len();
        for (i64 feature = team.lane * N; feature < features.len(); feature += team.lanes * N) {
            Pack<T, N>* elements = (Pack<T, N>*)(out.row(row) + features.offsets(feature).out);
            Pack<f32, N>* wide = (Pack<f32, N>*)(slot + feature);
            if (narrows) *elements = convert_pack<T>(load<N>(wide->at));
            else *wide = convert_pack<f32>(load<N>(elements->at));
        }
    }
}

template <class T, int N>
__global__ void __launch_bounds__(256)
    scatter_add(TensorPtr src, IndexTensorPtr index, TensorPtr out, Features features, i64 lane_bits, const i64* owners,
                f32* sums, Faults faults) {
    const Team team(lane_bits);
    for (i64 position = team.number; position < index.len; position += team.count) {
        const i64 row = index[position];
        if (!index.allows(row)) {
            if (team.lane == 0) faults.report(position, row, 0, index.limit);
            continue;
        }
        f32* slot = sizeof(T) == 2 ? sums + slot_of(index, owners, row) * features.len() : nullptr;
        for (i64 feature = team.lane * N; feature < features.len(); feature += team.lanes * N) {
            const PerTensor at = features.offsets(feature);
            const auto values = load<N>((const T*)(src.row(position) + at.input));
            if constexpr (sizeof(T) == 2) atomic_add(slot + feature, convert_pack<f32>(values));
            else atomic_add((T*)(out.row(row) + at.out), values);
        }
    }
}

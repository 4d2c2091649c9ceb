// nanoflann's k-d tree over the centres, built anew for each call. Each circle looks for those that
// are no larger, which lie within twice its own radius.
#include "peers/pair_arrays.h"

#include <nanoflann.hpp>

namespace {

// The names of the members below are nanoflann's.
class Centres {
    const PairArrays &circles;
    size_t n;

  public:
    Centres(const PairArrays &all, size_t count) : circles(all), n(count) {
    }
    size_t kdtree_get_point_count() const {
        return n;
    }
    float kdtree_get_pt(uint32_t i, size_t axis) const {
        return axis == 0 ? circles.xs[i] : circles.ys[i];
    }
    template <class Box> bool kdtree_get_bbox(Box & /*unknown*/) const {
        return false;
    }
};

// It tests each neighbour as it is found, so none is stored or sorted.
class Neighbours {
    PairArrays &circles;
    uint32_t one;
    float squared_range;

  public:
    using DistanceType = float;

    // The search leaves out its rim, so the range is a little wider.
    Neighbours(PairArrays &all, uint32_t index)
        : circles(all), one(index), squared_range(4.001F * all.rs[index] * all.rs[index]) {
    }
    bool addPoint(float /*distance*/, uint32_t other) {
        const float *rs = circles.rs;
        if (rs[other] < rs[one] || (rs[other] == rs[one] && other < one)) {
            add_pair_if_hit(&circles, std::min(one, other), std::max(one, other));
        }
        return true;
    }
    float worstDist() const {
        return squared_range;
    }
    static bool full() {
        return true;
    }
    void sort() {
    }
};

void find_pairs(const Batch *batch) {
    using Metric = nanoflann::L2_Simple_Adaptor<float, Centres>;
    PairArrays circles = pair_arrays(batch);
    const Centres centres(circles, batch->n);
    const nanoflann::KDTreeSingleIndexAdaptor<Metric, Centres, 2> tree(2, centres);
    for (uint32_t i = 0; i < batch->n; i++) {
        const float centre[] = {circles.xs[i], circles.ys[i]};
        Neighbours neighbours(circles, i);
        tree.findNeighbors(neighbours, centre, {});
    }
    *batch->list_length = circles.count;
}

} // namespace

extern "C" const BatchCalls REAL_NAME(NANOFLANN_CALLS) = {find_pairs, nullptr, nullptr};

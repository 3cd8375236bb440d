#include "editor/bake/tile/Heights.h"

#include "editor/bake/tile/Triangulation.h"

namespace quad {

namespace {
/// Measures the floor under one polygon, and keeps the measurements that a plainer surface would miss. Places are in
/// pixels, and heights in cell heights.
class HeightSampler {
public:
    HeightSampler(const BakeGrid& grid, const Sheets& sheets, int sheet, const ConvexPolygon& outline)
        : m_grid(grid), m_sheets(sheets), m_sheet(sheet), m_outline(outline), m_tolerance(grid.settings.detailMaxError),
          m_spacing(grid.pixelsPerCell * std::max(1, int(std::lround(grid.settings.detailSampleDistance *
                                                                     grid.settings.cellSize / grid.cell)))) {
        for (qsizetype i = 0; i < outline.size(); ++i) sampleEdge(outline[i], outline[(i + 1) % outline.size()]);
        m_edgeStarts.append(m_samples.size());
        sampleInside();
    }

    float firstHeight() const { return m_samples.front().height; }

    std::optional<qint32> level() const {
        const auto [low, high] = std::ranges::minmax(m_samples, {}, &Sample::height);
        const float level = std::round((low.height + high.height) / 2);
        return std::max(level - low.height, high.height - level) <= 0.501F ? std::optional(qint32(level))
                                                                           : std::nullopt;
    }

    void addTriangles(NavTile& tile) {
        Triangulation mesh({m_outline.data(), size_t(m_outline.size())});
        for (qsizetype i = 0; i < m_outline.size(); ++i) m_heights.push_back(m_samples[m_edgeStarts[i]].height);
        for (qsizetype i = 0; i < m_outline.size(); ++i)
            keepBends(mesh, int(i), m_edgeStarts[i], m_edgeStarts[i + 1] - 1);
        // Widely spaced samples come first, and often make those between them needless.
        for (const int coarseness : {3, 2, 1, 0, 0})
            for (size_t i = m_edgeStarts.back(); i < m_samples.size(); ++i)
                if (m_samples[i].coarseness >= coarseness) keepIfMissed(mesh, m_samples[i]);
        const auto cornerAt = [&](int edge) {
            return QVector3D(float(mesh.startOf(edge).x), m_heights[mesh.edges()[edge].from],
                             float(mesh.startOf(edge).z));
        };
        for (int edge = 0; edge < int(mesh.edges().size()); edge += 3)
            tile.triangles.push_back({cornerAt(edge), cornerAt(edge + 1), cornerAt(edge + 2)});
    }

private:
    struct Sample {
        Plan at;
        float height;
        int coarseness = 0; ///< It lies on a lattice whose spacing has been doubled this many times.
    };

    Sample sampleAt(Plan at) const { return {at, m_sheets.heightAt(m_sheet, at) / m_grid.settings.cellHeight}; }

    void sampleEdge(Plan from, Plan to) {
        m_edgeStarts.append(m_samples.size());
        const int spaces = int(norm(to - from) / m_spacing) + 1;
        // The polygon on the other side gets exactly the same places.
        for (int i = 0; i <= spaces; ++i) {
            const Plan sum = from * (spaces - i) + to * i;
            m_samples.push_back(sampleAt({sum.x / spaces, sum.z / spaces}));
        }
    }

    void sampleInside() {
        const double inset = m_spacing / 4.0, middle = m_grid.pixelsPerCell / 2.0;
        const auto [near, far] = std::ranges::minmax(m_outline, {}, &Plan::z);
        const auto firstFrom = [&](double pixel) { return int(std::ceil((pixel - middle) / m_spacing)); };
        for (int row = firstFrom(near.z + inset), endRow = firstFrom(far.z - inset); row < endRow; ++row) {
            const double z = row * m_spacing + middle;
            double left = 0, right = m_grid.tilePixels();
            for (qsizetype i = 0; i < m_outline.size(); ++i) {
                const Plan from = m_outline[i], along = m_outline[(i + 1) % m_outline.size()] - from;
                if (along.z == 0) continue;
                const double x = from.x + (along.x * (z - from.z) + inset * norm(along)) / along.z;
                if (along.z > 0)
                    left = std::max(left, x);
                else
                    right = std::min(right, x);
            }
            if (left >= right) continue;
            for (int column = firstFrom(left), end = firstFrom(right); column < end; ++column) {
                m_samples.push_back(sampleAt({column * m_spacing + middle, z}));
                m_samples.back().coarseness = std::countr_zero(unsigned(row | column | 8));
            }
        }
    }

    /// Between two samples of an edge, the first of which is the point `from`. Returns the last point that it adds.
    int keepBends(Triangulation& mesh, int from, size_t first, size_t last) {
        float worst = m_tolerance;
        size_t bend = first;
        for (size_t i = first + 1; i < last; ++i) {
            const float off = std::abs(m_samples[i].height - std::lerp(m_samples[first].height, m_samples[last].height,
                                                                       float(i - first) / float(last - first)));
            if (off <= worst) continue;
            worst = off;
            bend = i;
        }
        if (bend == first) return from;
        const int point = mesh.addOnHull(keepBends(mesh, from, first, bend), m_samples[bend].at);
        m_heights.push_back(m_samples[bend].height);
        return keepBends(mesh, point, bend, last);
    }

    void keepIfMissed(Triangulation& mesh, const Sample& sample) {
        const int first = mesh.locate(sample.at);
        double sum = 0, weights = 0;
        for (int edge = first; edge < first + 3; ++edge) {
            const double weight = cross(mesh.startOf(Triangulation::next(edge)) - sample.at,
                                        mesh.startOf(Triangulation::previous(edge)) - sample.at);
            sum += weight * (m_heights[mesh.edges()[edge].from] - sample.height);
            weights += weight;
        }
        if (std::abs(sum) > m_tolerance * weights && mesh.add(sample.at) == int(m_heights.size()))
            m_heights.push_back(sample.height);
    }

    const BakeGrid& m_grid;
    const Sheets& m_sheets;
    int m_sheet;
    const ConvexPolygon& m_outline;
    float m_tolerance;
    int m_spacing;
    std::vector<Sample> m_samples; ///< Those of each edge with both its ends, then those inside.
    QVarLengthArray<size_t, maxPolygonCorners + 1> m_edgeStarts;
    std::vector<float> m_heights; ///< Of the triangulation's points.
};
} // namespace

void addHeights(const BakeGrid& grid, const Sheets& sheets, int sheet, const ConvexPolygon& outline,
                NavPolygon& polygon, NavTile& tile) {
    if (const std::optional<float> level = sheets.levelOf(sheet)) {
        polygon.level = qint32(std::lround(*level / grid.settings.cellHeight));
        return;
    }
    HeightSampler sampler(grid, sheets, sheet, outline);
    const std::optional<qint32> level = sampler.level();
    polygon.level = level.value_or(qint32(std::lround(sampler.firstHeight())));
    if (level) return;
    polygon.firstTriangle = quint32(tile.triangles.size());
    sampler.addTriangles(tile);
    polygon.triangleCount = quint32(tile.triangles.size()) - polygon.firstTriangle;
}

} // namespace quad

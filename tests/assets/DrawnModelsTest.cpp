#include "runtime/assets/drawn/BuildingModel.h"
#include "runtime/geometry/Polygon.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

/// Outlines, and the buildings that are made from them.
class DrawnModelsTest : public QObject {
    Q_OBJECT

    static Polygon star(SeededRandom& random, QVector3D centre, float least, float most) {
        Polygon outline;
        const int corners = 5 + random.below(12);
        for (int i = 0; i < corners; ++i)
            outline.push_back(centre + facing(360.0F * float(i) / float(corners)) * random.between(least, most));
        return outline;
    }

    /// The heights of the upward faces above a point.
    static std::vector<float> roofsOver(const Model& model, QVector3D point) {
        std::vector<float> heights;
        for (const Mesh& mesh : model.meshes)
            for (const Primitive& part : mesh.primitives)
                for (size_t i = 0; i < part.indices.size(); i += 3) {
                    const Polygon face{part.positions[part.indices[i]], part.positions[part.indices[i + 1]],
                                       part.positions[part.indices[i + 2]]};
                    const QVector3D normal = cross(face[1] - face[0], face[2] - face[0]);
                    if (normal.y() > 1e-4F && encloses(face, point))
                        heights.push_back(dot(face[0] - flat(point), normal) / normal.y());
                }
        return heights;
    }

private slots:

    void trianglesCoverAnOutlineButNotItsHoles() {
        SeededRandom random(1);
        for (int round = 0; round < 200; ++round) {
            const Polygon outline = star(random, {}, 14, 30);
            const std::vector<Polygon> holes{star(random, {-5, 0, 0}, 1, 4), star(random, {5, 0, 1}, 1, 4)};
            double area = 0;
            for (const Polygon& triangle : trianglesOf(outline, holes)) area += std::abs(planArea(triangle));
            VERIFY_NEAR(area, std::abs(planArea(outline)) - std::abs(planArea(holes[0])) - std::abs(planArea(holes[1])),
                        0.05);
            QVERIFY(encloses(outline, middleOf(outline)));
        }
    }

    void aRoofCoversItsFootprintAndLeavesTheCourtyardOpen() {
        const std::vector<QList<QVector3D>> footprints{
            {{0, 0, 0}, {30, 0, 0}, {30, 0, 12}, {0, 0, 12}},
            {{0, 0, 0}, {30, 0, 0}, {30, 0, 10}, {12, 0, 10}, {12, 0, 28}, {0, 0, 28}},
            {{0, 0, 0}, {30, 0, 0}, {30, 0, 28}, {22, 0, 28}, {22, 0, 9}, {9, 0, 9}, {9, 0, 22}, {0, 0, 22}},
            {{0, 0, 0}, {0, 0, 30}, {30, 0, 30}, {30, 0, 0}}};
        SeededRandom random(2);
        for (const QList<QVector3D>& footprint : footprints)
            for (const RoofShape roof :
                 {RoofShape::Flat, RoofShape::Hipped, RoofShape::Gabled, RoofShape::Pyramid, RoofShape::Dome}) {
                QMatrix4x4 turn;
                turn.rotate(random.between(0, 360), up);
                const Polygon outline = mapped(spanOf(footprint), turn),
                              courtyard = &footprint == &footprints.back()
                                              ? mapped(stripAlong({10, 0, 15}, {20, 0, 15}, 10), turn)
                                              : Polygon();
                Building building{.corners = {outline.begin(), outline.end()}, .roof = roof};
                if (!courtyard.empty()) building.courtyards = {{{courtyard.begin(), courtyard.end()}}};
                const Model model = buildingModel(building);
                for (int probe = 0; probe < 150; ++probe) {
                    const QVector3D point = turn.map(QVector3D(random.between(-3, 33), 0, random.between(-3, 33)));
                    if (distanceToSides(outline, true, point) < 1.2F ||
                        (!courtyard.empty() && distanceToSides(courtyard, true, point) < 1.2F))
                        continue;
                    const std::vector<float> heights = roofsOver(model, point);
                    const bool covered = !heights.empty() && std::ranges::max(heights) > building.eaves() - 0.05F;
                    QVERIFY2(covered == (encloses(outline, point) && !encloses(courtyard, point)),
                             qPrintable(QString("%1 on footprint %2: %3")
                                            .arg(keyOf(roof))
                                            .arg(&footprint - footprints.data())
                                            .arg(covered)));
                }
            }
    }
};

QUAD_TEST(DrawnModelsTest)

} // namespace quad

#include "DrawnModelsTest.moc"

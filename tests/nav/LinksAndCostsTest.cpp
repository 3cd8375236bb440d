#include "tests/nav/VisibilityOracle.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

#include <queue>

namespace quad {

namespace {
/// Of a straight walk on level ground, in cells; infinite if a wall is in the way.
double priceOfWalk(const NavMesh& mesh, NavPoint from, Plan to, int* endPolygon = nullptr) {
    double price = 0;
    for (Plan at = from.at;;) {
        const NavMesh::Edge* exit = nullptr;
        double share = 1;
        for (const NavMesh::Edge& edge : mesh.edgesOf(from.polygon)) {
            const double before = cross(edge.to - edge.from, from.at - edge.from),
                         after = cross(edge.to - edge.from, to - edge.from);
            if (after >= 0 || cross(to - from.at, edge.from - from.at) > 0 ||
                cross(to - from.at, edge.to - from.at) < 0)
                continue;
            exit = &edge;
            share = before / (before - after);
        }
        const Plan next = lerp(from.at, to, share);
        price += norm(next - std::exchange(at, next)) * mesh.areaOf(from.polygon).cost;
        if (endPolygon) *endPolygon = from.polygon;
        if (!exit) return price;
        if (exit->isWall()) return infinity;
        from.polygon = mesh.across(from.polygon, *exit);
    }
}

/// Dijkstra's search over a grid of 10 cm, with moves in 48 directions. Prices are in metres.
class FineGrid {
public:
    FineGrid(const NavMesh& mesh, const NavPoint& start) : m_step(0.1 / mesh.data().cellSize) {
        std::vector<QPoint> moves;
        for (int x = -4; x <= 4; ++x)
            for (int z = -4; z <= 4; ++z)
                if (std::gcd(x, z) == 1) moves.emplace_back(x, z);
        std::priority_queue<std::tuple<double, int, int, int>, std::vector<std::tuple<double, int, int, int>>,
                            std::greater<>>
            open;
        std::unordered_map<quint64, double> best;
        for (open.emplace(0, 0, 0, start.polygon); !open.empty();) {
            const auto [price, x, z, polygon] = open.top();
            open.pop();
            if (price > best[tileKey(x, z)]) continue;
            const NavPoint here = mesh.pointAt(polygon, start.at + Plan{x * m_step, z * m_step});
            reached.emplace_back(here, price * mesh.data().cellSize);
            for (const QPoint move : moves) {
                double& known = best.try_emplace(tileKey(x + move.x(), z + move.y()), infinity).first->second;
                const Plan way = Plan{double(move.x()), double(move.y())} * m_step;
                if (known <= price + norm(way)) continue;
                int end = 0;
                if (const double total = price + priceOfWalk(mesh, here, here.at + way, &end); total < known)
                    open.emplace(known = total, x + move.x(), z + move.y(), end);
            }
        }
    }

    std::vector<std::pair<NavPoint, double>> reached;

private:
    double m_step;
};

double priceOfPath(const NavMesh& mesh, const Path& path) {
    double price = 0;
    for (size_t i = 1; i < path.points.size(); ++i) {
        const QVector3D from = path.points[i - 1], to = path.points[i];
        const int samples = int((to - from).length() / 0.004F) + 1;
        // A leg may run along the very edge of an area, on its cheaper side.
        const QVector3D aside = unit(cross(to - from, up)) * 1e-4F;
        for (int k = 0; k < samples; ++k) {
            float cost = infinity;
            for (const QVector3D offset : {aside, -aside})
                if (const auto point = mesh.snap(lerp(from, to, (float(k) + 0.5F) / float(samples)) + offset, 0.001F))
                    cost = std::min(cost, mesh.areaOf(point->polygon).cost);
            price += cost * (to - from).length() / float(samples);
        }
    }
    return price;
}
} // namespace

class LinksAndCostsTest : public QObject {
    Q_OBJECT

private slots:

    void shortestStaysExactWithLinks() {
        int linked = 0;
        for (quint64 seed = 0; seed < 8; ++seed) {
            World world = clutteredWorld(seed);
            world.floor(10, 10, {3, 4, 0});
            world.box({3, 4, 0}, {1, 1.2F, 6});
            SeededRandom random(seed);
            for (int i = 0; i < 4; ++i)
                world.input.links.push_back({world.at({random.between(-2, 8), 0, random.between(-5, 5)}),
                                             world.at({random.between(-2, 8), i < 3 ? 4.0F : 0, random.between(-5, 5)}),
                                             i != 1});
            const NavMeshPtr mesh = world.bake();
            const VisibilityOracle oracle(*mesh);
            std::vector<NavPoint> places(2);
            for (const NavMesh::Link& link : mesh->links()) places.insert(places.end(), {link.from, link.to});
            std::vector<std::vector<double>> between(places.size(), std::vector<double>(places.size()));
            for (size_t a = 2; a < places.size(); ++a)
                for (size_t b = 2; b < places.size(); ++b) between[a][b] = oracle.length(places[a], places[b]);
            for (int trip = 0; trip < 12; ++trip) {
                places[0] = randomPoint(*mesh, random);
                places[1] = randomPoint(*mesh, random);
                for (size_t a = 1; a < places.size(); ++a) between[a][1] = oracle.length(places[a], places[1]);
                std::vector<double> best;
                best.reserve(places.size());
                for (const NavPoint& place : places) best.push_back(oracle.length(places[0], place));
                const double onFoot = best[1];
                for (size_t round = 0; round < places.size(); ++round)
                    for (size_t a = 2; a < places.size(); a += 2)
                        for (size_t b = 1; b < places.size(); ++b)
                            best[b] =
                                std::min(best[b], best[a] + (places[a].position - places[a + 1].position).length() +
                                                      between[a + 1][b]);
                const Path path = findPath(*mesh, places[0], places[1]);
                QCOMPARE(path.status == PathStatus::Complete, std::isfinite(best[1]));
                QVERIFY(!path.fellBack);
                if (std::isfinite(best[1])) VERIFY_NEAR(path.length, best[1], 1e-3);
                linked += best[1] < onFoot;
            }
        }
        QVERIFY(linked > 10);
    }

    void costsComeWithinOnePercentOfAFineGrid() {
        int detours = 0;
        for (quint64 seed = 0; seed < 5; ++seed) {
            SeededRandom random(seed);
            World world(random.between(0, 90));
            world.floor(12, 12);
            for (int i = 0; i < 4; ++i) {
                const auto somewhere = [&] { return QVector3D{random.between(-5, 5), 0, random.between(-5, 5)}; };
                const QVector3D wall = somewhere(), area = somewhere();
                world.box(wall, {3, 1.2F, 0.3F}, random.between(0, 180));
                const QVector3D size{random.between(1, 6), 2, random.between(1, 6)};
                const NavArea cost{i == 0 ? 10 : random.between(1.1F, 4)};
                world.input.volumes.push_back(BakeVolume::box(world.at(area), size, random.between(0, 180), cost));
            }
            const NavMeshPtr mesh = world.bake();
            const NavPoint corner = randomPoint(*mesh, random);
            const NavPoint start =
                mesh->pointAt(corner.polygon, lerp(corner.at, mesh->centreOf(corner.polygon), 0.3137));
            const FineGrid grid(*mesh, start);
            for (int trip = 0; trip < 25; ++trip) {
                const auto& [goal, truth] = grid.reached[size_t(random.below(qsizetype(grid.reached.size())))];
                const Path path = findPath(*mesh, start, goal);
                QVERIFY(path.status == PathStatus::Complete && !path.fellBack);
                const double price = priceOfPath(*mesh, path);
                QVERIFY2(price <= 1.01 * truth && price >= 0.9 * truth,
                         qPrintable(QString("seed %1: %2, not %3").arg(seed).arg(price).arg(truth)));
                detours += priceOfPath(*mesh, findPath(*mesh, start, goal, PathMethod::Funnel)) > 1.01 * truth;
            }
        }
        QVERIFY(detours > 10);
    }
};

QUAD_TEST(LinksAndCostsTest)

} // namespace quad

#include "LinksAndCostsTest.moc"

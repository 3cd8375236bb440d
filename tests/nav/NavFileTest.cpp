#include "runtime/nav/NavFile.h"

#include "runtime/base/Hash.h"
#include "runtime/nav/Trace.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

#include <QtEndian>

namespace quad {

class NavFileTest : public QObject {
    Q_OBJECT

    static QByteArray stored() {
        World world = clutteredWorld(1);
        world.ramp({-8, 0, 0}, 9, 2, 3);
        world.volume({}, {3, 2, 3}, NavArea{4});
        world.input.links = {{world.at({-9, 0, -9}), world.at({9, 0, 9})}};
        return navToBytes(world.bake()->data());
    }

private slots:

    void roundTrips() {
        const auto read = navFromBytes(stored());
        VERIFY_OK(read);
        QCOMPARE(navToBytes(*read), stored());
    }

    void damageIsRefused() {
        const QByteArray bytes = stored();
        SeededRandom random(1);
        for (int i = 0; i < 300; ++i) {
            QByteArray flipped = bytes;
            const int at = random.below(bytes.size());
            flipped[at] = char(flipped[at] ^ 1 << random.below(8));
            QVERIFY(!navFromBytes(flipped));
            QVERIFY(!navFromBytes(bytes.left(at)));
        }
        VERIFY_CONTAINS(errorOf(navFromBytes("v 0 0 0")), "not a Quadrangle navmesh");
        VERIFY_CONTAINS(errorOf(navFromBytes(QByteArray(bytes).replace(8, 1, "\x09"))), "newer");
    }

    void damageUnderAValidChecksumIsRefusedOrHarmless() {
        const QByteArray bytes = stored();
        SeededRandom random(2);
        int refused = 0, used = 0;
        for (int i = 0; i < 1500; ++i) {
            QByteArray forged = bytes;
            forged[12 + random.below(i % 4 ? bytes.size() - 20 : 100)] = char(random.below(256));
            qToLittleEndian(Hasher().list(forged.chopped(8)).value(), forged.data() + forged.size() - 8);
            auto data = navFromBytes(forged);
            refused += !data;
            if (!data) continue;
            const auto mesh = std::make_shared<const NavMesh>(std::move(*data));
            const NavPoint start = randomPoint(*mesh, random), goal = randomPoint(*mesh, random);
            used += findPath(*mesh, start, goal).status == PathStatus::Complete;
            QVERIFY(slide(*mesh, start, goal.at).polygon >= 0);
        }
        QVERIFY(refused > 300 && used > 100);
    }
};

QUAD_TEST(NavFileTest)

} // namespace quad

#include "NavFileTest.moc"

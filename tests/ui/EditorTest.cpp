#include "editor/publish/Templates.h"
#include "editor/ui/dialogs/ImportDialog.h"
#include "runtime/assets/Textures.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/StarterWindow.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>

namespace quad {

class EditorTest : public QObject, StarterWindow {
    Q_OBJECT

    void drop(const QStringList& paths) const {
        QMimeData data;
        QList<QUrl> urls;
        for (const QString& path : paths) urls << QUrl::fromLocalFile(path);
        data.setUrls(urls);
        QDragEnterEvent enter({500, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({500, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_window.get(), &enter);
        QCoreApplication::sendEvent(m_window.get(), &release);
    }

    static QLabel* labelSaying(const QString& name, const QString& text) {
        return drive::find<QLabel>(name, [&](QLabel* label) { return label->text().contains(text); });
    }

private slots:

    void init() { openStarter(); }

    void cleanup() { m_window.reset(); }

    void theOverlayFollowsADragAndEscapeCancelsIt() {
        drive::press("bake");
        drive::settle(*m_window);
        const auto walkable = [&](QVector3D point) {
            return m_window->bake().state().mesh->snap(point, 0.1F).has_value();
        };
        QVERIFY(walkable({0, 0, 0}) && !walkable({3, 0, -3}));
        drive::drag(view(), {3, 0.75F, -2.7F}, {0, 0.75F, 0.3F}, false);
        drive::waitUntil("the navmesh to follow", [&] { return !walkable({0, 0, 0}) && walkable({3, 0, -3}); });
        QTest::keyClick(&view(), Qt::Key_Escape);
        QTest::mouseRelease(&view(), Qt::LeftButton);
        drive::settle(*m_window);
        QVERIFY(walkable({0, 0, 0}) && !document().modified());
    }

    void thePathLabStepsBothWaysAndExplainsADeadEnd() {
        drive::press("paths");
        drive::clickAt(view(), {5.5F, 0, -3.2F});
        drive::clickAt(view(), {-5, 0, -3});
        labelSaying("verdict", "A* looked at");
        drive::choose(drive::find<QComboBox>("lesson"), "Funnel");
        const QString first = labelSaying("sentence", "Start:")->text();
        drive::press("forward");
        labelSaying("sentence", "Narrow: The right end of portal 1");
        drive::press("back");
        QCOMPARE(drive::find<QLabel>("sentence")->text(), first);

        drive::press("zones");
        drive::pick("Walking area");
        drive::drag(view(), {-1, 0, -4.95F}, {0, 0, 5.1F});
        drive::press("paths");
        labelSaying("verdict", "cannot be reached. Likely cause: a walking area");
        drive::press("zones");
        drive::pick("Link");
        drive::drag(view(), {2, 0, 1}, {-3, 0, 1});
        drive::press("paths");
        labelSaying("verdict", "A* looked at");
    }

    void everyOverlayIsDrawnAndTheMeshExports() {
        drive::press("bake");
        QSet<QString> legends;
        for (const Choice& choice : choices(NavColouring())) {
            drive::choose(drive::find<QComboBox>("colouring"), choice.label);
            drive::settle(*m_window);
            const NavPicture& picture = m_window->bake().state().picture;
            QVERIFY(!picture.overlay.triangles.empty());
            legends << (picture.legend.empty() ? QString() : picture.legend[0].second);
        }
        QCOMPARE(size_t(legends.size()), choices(NavColouring()).size());
        drive::press("exportObj");
        drive::chooseFile(at("mesh.obj"));
        VERIFY_NEAR(runProgram("quadrangle", {"inspect", at("mesh.obj"), "--json"}).json()["area"].toDouble(),
                    summarise(*m_window->bake().state().mesh).area, 0.01);
    }

    void droppedFilesAreCheckedCorrectedAndImported() {
        Model textured = quadModel({}, 200);
        GltfFixture missing;
        missing.set("images/0/uri", "oak.png");
        missing.set("textures/0/source", 0);
        missing.set("materials/0/pbrMetallicRoughness/baseColorTexture/index", 0);
        writeFixture(at("far away/oak.png"), encodePng(QImage(2, 2, QImage::Format_RGB32)));
        drop({writeFixture(at("big.glb"), writeGlb(textured)),
              writeFixture(at("cut.glb"), writeGlb(textured).chopped(9)),
              writeFixture(at("bare.gltf"), missing.json())});
        labelSaying("facts", "200.00 m wide");
        drive::choose(drive::find<QComboBox>("units"), "Centimetres");
        labelSaying("facts", "2.00 m wide");
        drive::clickItem({}, "cut.glb");
        labelSaying("notes", "cut.glb: The file is cut short");
        drive::clickItem({}, "bare.gltf");
        const QLabel* notes = labelSaying("notes", "“oak.png” is missing");
        drive::press("locate");
        drive::chooseFile(at("far away"));
        drive::waitUntil("the texture", [&] { return !notes->isVisible(); });
        drive::press("Import 2 of 3");
        drive::waitUntil("the import", [&] { return document().project().assets.size() == 2; });
        QCOMPARE(document().project().assets[0].settings.scale, 0.01F);
    }

    void emptiesBecomeObjectsAndFollowAReimport() {
        const auto level = [&](float x) {
            Model model = boxModel({2, 0.1F, 2});
            model.nodes[0].name = "deck-colonly";
            for (const char* name : {"route-1.001", "route-1.002"})
                model.nodes.push_back({.name = name, .local = {{x++, 0, 0}}});
            model.copyright = QString(int(x), '.');
            return writeFixture(at("level.glb"), writeGlb(model));
        };
        drop({level(1)});
        drive::press("import");
        drive::waitUntil("the import", [&] { return document().project().assets.size() == 1; });
        QCOMPARE(document().project().assets[0].meshes.at(0).role, MeshRole::CollisionOnly);
        drive::settle(*m_window);
        drive::clickAt(view(), {});
        const auto lastPoint = [&] {
            return document().scene()->first<Character>()->as<Character>()->points.at(1).position.x();
        };
        VERIFY_NEAR(lastPoint(), 2, 0.1);
        level(5);
        QEvent activated(QEvent::ActivationChange);
        drive::shortcut(m_window.get(), Qt::Key_Escape);
        QCoreApplication::sendEvent(m_window.get(), &activated);
        drive::press("updateModels");
        drive::settle(*m_window);
        VERIFY_NEAR(lastPoint(), 6, 0.1);
        drive::press("undo");
        VERIFY_NEAR(lastPoint(), 2, 0.1);
    }

    void badFilesAreNamedAndChangeNothing() {
        drive::clickItem("objects", "Bookshelf");
        for (const QString name : {"the-funnel.mp4", "finding-the-way.pdf"}) {
            drive::press("attach");
            drive::chooseFile(
                writeFixture(at(name), contentsOf(sourcePath("sample_projects/harbour/media/" + name)).left(1500)));
            VERIFY_CONTAINS(drive::readMessage(), QRegularExpression(name + ": .* cut short"));
        }
        drive::shortcut(m_window.get(), Qt::Key_O, Qt::ControlModifier);
        drive::chooseFile(writeFixture(at("new.quadrangle"), "{\"format\": 99}"));
        VERIFY_CONTAINS(drive::readMessage(), "new.quadrangle: The project was saved by a newer");
        QVERIFY(!document().modified());
    }

    void closingAsksAndKeepsHalfTypedText() {
        drive::clickItem("objects", "Bookshelf");
        drive::type(drive::find<QLineEdit>("name"), "Films");
        m_window->close();
        drive::press("Cancel");
        QVERIFY(m_window->isVisible());
        m_window->close();
        QTest::keyClick(drive::find<QMessageBox>(), Qt::Key_Return);
        drive::waitUntil("the window to close", [&] { return !m_window->isVisible(); });
        QVERIFY(contentsOf(document().file().path).contains("\"Films\""));
    }
};

QUAD_TEST(EditorTest)

} // namespace quad

#include "EditorTest.moc"

#include "editor/ui/FormPanel.h"

#include "editor/document/Edits.h"
#include "editor/tools/PlaceTool.h"
#include "editor/ui/Dialogs.h"

#include <QScrollArea>

namespace quad {

FormPanel::FormPanel(Workspace& workspace, std::function<QStringList()> outline, std::function<void(Form&)> fill)
    : m_workspace(workspace), m_outlineNow(std::move(outline)), m_fill(std::move(fill)),
      m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->addStretch(1);
    connect(&workspace.document, &Document::changed, this, &FormPanel::sync);
    connect(&workspace.document, &Document::selectionChanged, this, &FormPanel::sync);
    sync();
}

void FormPanel::sync() {
    if (const QStringList outline = m_outlineNow(); !m_form || outline != m_outline) {
        m_outline = outline;
        Form* old = std::exchange(m_form, new Form(m_workspace));
        m_fill(*m_form);
        m_layout->insertWidget(0, m_form);
        if (old) {
            old->hide();
            old->deleteLater();
        }
    }
    m_form->refresh();
}

Lens<Project> projectLens(Document& document) {
    return {[&document] { return &document.project(); },
            [&document](const QString& label, const std::function<void(Project&)>& change) {
                document.edit(label, [&](Project& project, Selection&) { change(project); });
            }};
}

Lens<Scene> sceneLens(Document& document, SceneId scene) {
    return projectLens(document).into([scene](auto* project) { return project->scene(scene); });
}

namespace {
Lens<Object> objectLens(Document& document, Selection at) {
    return {[&document, at] {
                return document.project().scene(at.scene) ? document.project().scene(at.scene)->find(at.object)
                                                          : nullptr;
            },
            [&document, at](const QString& label, const std::function<void(Object&)>& change) {
                document.edit(
                    label, [&](Project& project, Selection&) { changeObject(project, at.scene, at.object, change); });
            }};
}

QStringList inspectorOutline(const Document& document) {
    QStringList outline{document.selection().scene.toString(), document.selection().object.toString()};
    for (const Asset& asset : document.project().assets) outline << asset.name << asset.path;
    const Object* object = document.selected();
    for (const College& college : document.project().colleges)
        outline << college.id.toString() << (object ? QString() : college.name);
    if (!object) return outline;
    if (object->as<Prop>()) outline << object->model().toString();
    if (const Station* station = object->station()) outline << QString::number(station->books.size());
    if (const auto* character = object->as<Character>())
        outline << QString::number(character->points.size()) << QString::number(character->zone.size());
    return outline << object->binding.empty;
}

void fillForObject(Form& form, Workspace& workspace) {
    Document& document = workspace.document;
    const Object& object = *document.selected();
    const Lens<Object> lens = objectLens(document, document.selection());
    if (const College* college = document.project().collegeAt(object.id)) {
        form.addHeading(Tr::tr("College"));
        form.addFields(
            projectLens(document).into([id = college->id](auto* project) { return findById(project->colleges, id); }));
        form.addRow(makeButton(Tr::tr("Fit the building to the map"), "fit", &form, [&workspace, anchor = object.id] {
            workspace.document.edit(Tr::tr("Fit the building"), [&](Project& project, Selection&) {
                fitCollege(*workspace.library, workspace.document.file().path, project, anchor, infinity);
            });
        }));
    } else if (object.as<Anchor>()) {
        form.addRow(makeButton(Tr::tr("Put a college here"), "addCollege", &form, [&document, id = object.id] {
            document.edit(Tr::tr("Add a college"), [&](Project& project, Selection&) { addCollege(project, id); });
        }));
    }
    form.addHeading(object.kindLabel());
    form.addFields(lens, [&](const Field& field) {
        return Form::isNormal(field) && (field.key != QLatin1String("scale") || bool(object.model()));
    });
    if (object.binding.prop)
        form.addRow(wrappedLabel(
            Tr::tr("Follows “%1” in its model until you move it yourself.").arg(object.binding.empty), "note"));
    form.offerClipsOf(object.model());
    std::visit([&]<class Kind>(
                   const Kind&) { form.addFields(lens.into([](auto* whole) { return whole->template as<Kind>(); })); },
               object.data);
}

void fillForScene(Form& form, Document& document) {
    form.addHeading(Tr::tr("Project"));
    form.addFields(projectLens(document));
    const Scene* scene = document.scene();
    if (!scene) return;
    const Lens<Scene> lens = sceneLens(document, scene->id);
    form.addHeading(labelOf(scene->kind));
    form.addFields(lens, [&](const Field& field) {
        return Form::isNormal(field) && (scene->walkable() || field.key == QLatin1String("name"));
    });
    form.addHeading(Tr::tr("Light and sky"));
    form.addFields(lens.member(&Scene::environment));
    form.addRow(wrappedLabel(Tr::tr("Select something in the scene to edit it here."), "note"));
}
} // namespace

QWidget* makeInspector(Workspace& workspace) {
    Document& document = workspace.document;
    auto* panel = new FormPanel(
        workspace, [&document] { return inspectorOutline(document); },
        [&workspace](Form& form) {
            workspace.document.selected() ? fillForObject(form, workspace) : fillForScene(form, workspace.document);
        });
    panel->setObjectName("inspector");
    return scrolling(panel);
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    return area;
}

} // namespace quad

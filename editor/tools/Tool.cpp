#include "editor/tools/Tool.h"

#include <QLocale>

namespace quad {

namespace {
class EditingDrag : public Drag {
public:
    EditingDrag(Document& document, const QString& label, std::function<Document::Change(const ToolInput&)> change,
                std::function<void()> finished)
        : m_transaction(document, label), m_change(std::move(change)), m_finished(std::move(finished)) {}

    void move(const ToolInput& input) override {
        if (const Document::Change change = m_change(input)) m_transaction.update(change);
    }

    void finish() override {
        m_transaction.commit();
        if (m_finished) m_finished();
    }

private:
    Document::Transaction m_transaction;
    std::function<Document::Change(const ToolInput&)> m_change;
    std::function<void()> m_finished;
};
} // namespace

std::unique_ptr<Drag> editingDrag(Document& document, const QString& label,
                                  std::function<Document::Change(const ToolInput&)> change,
                                  std::function<void()> finished) {
    return std::make_unique<EditingDrag>(document, label, std::move(change), std::move(finished));
}

std::optional<int> ToolContext::storey() const {
    const Scene* scene = document.scene();
    if (!scene || scene->storeys.isEmpty()) return {};
    return std::max(scene->storeys.first().number,
                    std::min(settings->storeys.value(scene->id), scene->storeys.last().number));
}

float ToolContext::level() const {
    return document.scene() ? document.scene()->levelOf(storey().value_or(0)) : 0;
}

bool ToolContext::isOnStorey(const SceneIndex::Entry& entry) const {
    const int number = storey().value_or(entry.storey);
    return entry.storey == number || (entry.storey + 1 == number && entry.object->as<Stairs>());
}

void ToolContext::keepToStorey(Overlay& overlay) const {
    constexpr float slack = 0.3F; // metres
    const std::optional<int> number = storey();
    if (const Storey* shown =
            number && document.scene()->storeys.size() > 1 ? document.scene()->storey(*number) : nullptr)
        overlay.keepBetween(level() - slack, level() + shown->height - slack);
}

std::optional<SceneHit> ToolContext::raycast(const Ray& ray,
                                             const std::function<bool(const SceneModel&)>& accept) const {
    if (!document.scene()) return {};
    entries();
    return index->raycast(ray, [&](const SceneIndex::Entry& entry) {
        return !entry.object->hidden && isOnStorey(entry) && (!accept || accept(entry.shown));
    });
}

std::vector<const SceneIndex::Entry*> ToolContext::selectedEntries() const {
    std::vector<const SceneIndex::Entry*> found;
    const QList<ObjectPtr> selected = document.selectedObjects();
    if (selected.isEmpty()) return found;
    auto next = selected.begin();
    const auto& all = entries();
    for (size_t i = 0; next != selected.end(); ++i)
        if (document.scene()->objects[qsizetype(i)].isSame(*next)) {
            found.push_back(&all[i]);
            ++next;
        }
    return found;
}

float ToolContext::gridStep(const ToolInput& input) const {
    return settings->snapToGrid == input.control ? 0.001F : !document.scene()->isMap() ? 0.25F : 1;
}

QString metresInWords(float metres) {
    return Tr::tr("%1 m").arg(QLocale().toString(std::round(double(metres) * 100) / 100, 'g', 7));
}

std::optional<QVector3D> ToolContext::surfaceAt(const Ray& ray, ObjectId ignored) const {
    const auto hit = raycast(ray, [&](const SceneModel& model) { return !model.character && model.object != ignored; });
    const auto point = hit ? hit->position : ray.onLevel(level());
    return point ? std::optional(tidy(*point)) : std::nullopt;
}

bool ToolContext::nearPointer(QVector3D position, const ToolInput& input) const {
    const auto at = project(position);
    return at && std::hypot(at->x() - input.pixel.x(), at->y() - input.pixel.y()) <= 11;
}

QVector3D tidy(QVector3D position, float step) {
    const double perMetre = std::round(1 / step);
    for (int i = 0; i < 3; ++i)
        position[i] = float(std::clamp(std::round(position[i] * perMetre) / perMetre, Field().min, Field().max));
    return position;
}

} // namespace quad

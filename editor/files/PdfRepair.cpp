#include "editor/files/PdfRepair.h"

#include "runtime/base/Files.h"

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

namespace quad {
namespace {

bool isTurned(QPDFPageObjectHelper& page) {
    QPDFObjectHandle angle = page.getAttribute("/Rotate", false);
    return angle.isInteger() && angle.getIntValue() % 360 != 0;
}

QPDFObjectHandle::Rectangle visibleBoxOf(QPDFPageObjectHelper& page) {
    const auto crop = page.getCropBox().getArrayAsRectangle(), paper = page.getMediaBox().getArrayAsRectangle();
    return {std::max(crop.llx, paper.llx), std::max(crop.lly, paper.lly), std::min(crop.urx, paper.urx),
            std::min(crop.ury, paper.ury)};
}

bool isShifted(QPDFPageObjectHelper& page) {
    const auto box = visibleBoxOf(page);
    return std::abs(box.llx) > 1 || std::abs(box.lly) > 1;
}

bool isFilledIn(QPDFFormFieldObjectHelper& field) {
    QPDFObjectHandle value = field.getValue();
    return value.isName() ? value.getName() != "/Off" : !field.getValueAsString().empty();
}

/// Makes what is visible the whole page, with its corner at the origin.
void uncrop(QPDF& pdf, QPDFPageObjectHelper& page) {
    const auto box = visibleBoxOf(page);
    const QByteArray shift =
        "q 1 0 0 1 " + QByteArray::number(-box.llx, 'f') + ' ' + QByteArray::number(-box.lly, 'f') + " cm\n";
    page.addPageContents(pdf.newStream(shift.toStdString()), true);
    page.addPageContents(pdf.newStream("\nQ\n"), false);
    for (const char* key : {"/MediaBox", "/CropBox", "/TrimBox", "/BleedBox", "/ArtBox"})
        page.getObjectHandle().replaceKey(
            key, QPDFObjectHandle::newFromRectangle({0, 0, box.urx - box.llx, box.ury - box.lly}));
}

/// Empty if nothing needs repair.
QByteArray repairedPdf(const QByteArray& bytes, const Progress& progress) {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("PDF", bytes.constData(), size_t(bytes.size()));
    QPDFPageDocumentHelper document(pdf);
    QPDFAcroFormDocumentHelper form(pdf);
    std::vector<QPDFPageObjectHelper> pages = document.getAllPages();
    std::vector<QPDFFormFieldObjectHelper> fields = form.getFormFields();
    if (std::ranges::none_of(pages, isTurned) && std::ranges::none_of(pages, isShifted) &&
        std::ranges::none_of(fields, isFilledIn))
        return {};

    document.pushInheritedAttributesToPage();
    form.generateAppearancesIfNeeded();
    document.flattenAnnotations();
    for (QPDFPageObjectHelper& page : pages) {
        progress.throwIfCancelled();
        if (!isTurned(page) && !isShifted(page)) continue;
        uncrop(pdf, page);
        page.flattenRotation();
    }
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.setDeterministicID(!pdf.isEncrypted());
    writer.write();
    const std::shared_ptr<Buffer> written = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char*>(written->getBuffer()), qsizetype(written->getSize())};
}

} // namespace

Status copyRepairedPdf(const QString& from, const QString& to, Progress& progress) {
    constexpr qint64 largestRepaired = 300 * megabyte;
    // One that has a password, or that qpdf cannot read, may still open in the player.
    const QByteArray repaired = guarded(from, [&] {
                                    return repairedPdf(readFile(from, largestRepaired).orThrow(), progress);
                                }).valueOrDefault();
    return repaired.isEmpty() ? copyFile(from, to, progress) : writeFile(to, repaired);
}

} // namespace quad

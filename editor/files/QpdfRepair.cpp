#include "editor/files/QpdfRepair.h"

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>
#include <qpdf/QUtil.hh>

#include <algorithm>
#include <cmath>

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
    const std::string shift =
        "q 1 0 0 1 " + QUtil::double_to_string(-box.llx) + ' ' + QUtil::double_to_string(-box.lly) + " cm\n";
    page.addPageContents(pdf.newStream(shift), true);
    page.addPageContents(pdf.newStream("\nQ\n"), false);
    for (const char* key : {"/MediaBox", "/CropBox", "/TrimBox", "/BleedBox", "/ArtBox"})
        page.getObjectHandle().replaceKey(
            key, QPDFObjectHandle::newFromRectangle({0, 0, box.urx - box.llx, box.ury - box.lly}));
}

} // namespace

std::string repairedPdf(std::string_view bytes, const std::function<void()>& beforeEachPage) {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("PDF", bytes.data(), bytes.size());
    QPDFPageDocumentHelper document(pdf);
    QPDFAcroFormDocumentHelper form(pdf);
    std::vector<QPDFPageObjectHelper> pages = document.getAllPages();
    std::vector<QPDFFormFieldObjectHelper> fields = form.getFormFields();
    if (std::none_of(pages.begin(), pages.end(), isTurned) && std::none_of(pages.begin(), pages.end(), isShifted) &&
        std::none_of(fields.begin(), fields.end(), isFilledIn))
        return {};

    document.pushInheritedAttributesToPage();
    form.generateAppearancesIfNeeded();
    document.flattenAnnotations();
    for (QPDFPageObjectHelper& page : pages) {
        beforeEachPage();
        if (!isTurned(page) && !isShifted(page)) continue;
        uncrop(pdf, page);
        page.flattenRotation();
    }
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.setDeterministicID(!pdf.isEncrypted());
    writer.write();
    const std::shared_ptr<Buffer> written = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char*>(written->getBuffer()), written->getSize()};
}

} // namespace quad

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quadrangle-project">
    <comment>Quadrangle project</comment>
    <sub-class-of type="application/json"/>
    <icon name="quadrangle"/>
    <glob pattern="*.quadrangle"/>
  </mime-type>
  <mime-type type="application/x-quadrangle-course">
    <comment>Quadrangle course</comment>
    <sub-class-of type="application/zip"/>
    <icon name="quadrangle"/>
    <glob pattern="*.qcourse"/>
  </mime-type>
  <mime-type type="application/x-quadrangle-result">
    <comment>Quadrangle result</comment>
    <icon name="quadrangle"/>
    <glob pattern="*.qresult"/>
  </mime-type>
</mime-info>

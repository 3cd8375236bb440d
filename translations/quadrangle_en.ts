<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>quad::Tr</name>
    <message numerus="yes">
        <source>%n more unknown key(s).</source>
        <translation>
            <numerusform>%n more unknown key.</numerusform>
            <numerusform>%n more unknown keys.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) left.</source>
        <translation>
            <numerusform>%n attempt left.</numerusform>
            <numerusform>%n attempts left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Problems panel has %n more warning(s).</source>
        <translation>
            <numerusform>The Problems panel has %n more warning.</numerusform>
            <numerusform>The Problems panel has %n more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) a second</source>
        <translation>
            <numerusform>%n frame a second</numerusform>
            <numerusform>%n frames a second</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>%n more warning.</numerusform>
            <numerusform>%n more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln triangle</numerusform>
            <numerusform>%Ln triangles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n animation clip(s)</source>
        <translation>
            <numerusform>%n animation clip</numerusform>
            <numerusform>%n animation clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Re-import %n changed</source>
        <translation>
            <numerusform>Re-import %n changed</numerusform>
            <numerusform>Re-import %n changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file is saved, but %n question(s) will differ in Moodle.</source>
        <translation>
            <numerusform>The file is saved, but %n question will differ in Moodle.</numerusform>
            <numerusform>The file is saved, but %n questions will differ in Moodle.</numerusform>
        </translation>
    </message>
</context>
</TS>

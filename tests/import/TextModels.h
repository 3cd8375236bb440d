#pragma once

// Kept apart from the test class, because moc cannot read raw strings.
namespace quad {

/// One triangle, in centimetres, Z up.
constexpr const char* zUpFbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: { FBXVersion: 7400
}
GlobalSettings: { Properties70: {
P: "UpAxis", "int", "Integer", "",2
P: "FrontAxis", "int", "Integer", "",1
P: "FrontAxisSign", "int", "Integer", "",-1
P: "UnitScaleFactor", "double", "Number", "",1
}
}
Objects: {
Geometry: 1, "Geometry::", "Mesh" {
Vertices: *9 { a: 0,0,0,100,0,0,0,200,300
}
PolygonVertexIndex: *3 { a: 0,1,-3
}
}
Model: 2, "Model::wedge", "Mesh" { Version: 232
}
}
Connections: {
C: "OO",2,0
C: "OO",1,2
}
)";

/// One triangle and an empty, in inches, Z up, with white space before numbers.
constexpr const char* paddedCollada =
    R"(<?xml version="1.0"?><COLLADA version="1.4.1"><asset><unit meter="0.0254"/><up_axis>Z_UP</up_axis></asset>
<library_effects><effect id="e"><profile_COMMON><technique sid="t"><phong><diffuse><color>  0 0 0 1  </color></diffuse></phong></technique></profile_COMMON></effect></library_effects>
<library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="9">
 0 0 0 100 0 0 0 0 50</float_array><technique_common><accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices><triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n" name="n"><instance_geometry url="#g"/></node><node id="e1" name="spawn"><translate>0 0 100</translate></node></visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)";

} // namespace quad

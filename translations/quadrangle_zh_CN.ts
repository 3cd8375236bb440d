<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>quad::Tr</name>
    <message>
        <source>Compressing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Draco-compressed data is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of “%1” is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An accessor has the unusable type “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 index %2 is out of range: there are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is glTF version %1; only version 2 can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a glTF or GLB file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s data is over the limit of %1 numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data is at “%1”, and models are never fetched from the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data file “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data in %1 is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its meshopt-compressed data is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An accessor reads past the end of buffer view %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An accessor has the unusable component type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sparse accessor has an index that is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attributes of a mesh differ in length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertex index %1 is out of range: the mesh has %2 vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vertex position is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the extension %1, which Quadrangle does not support. Export it again without that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Materials that use %1 are approximated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extension %1 is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first four joints of each vertex are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points, lines and empty meshes are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 has two parents, or the nodes form a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the main one of its %1 scenes is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A skin has no joints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A skin has fewer matrices than joints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes form a cycle: node %1 is its own ancestor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes form a cycle, or are nested deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accessor %1 holds a value that is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys of the clip “%1” are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer desk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desk for two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coffee table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Office chair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beanbag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reception desk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low cabinet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lockers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lectern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whiteboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water cooler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theatre seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tea trolley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potted palm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small pot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desk lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long rug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Globe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sculpture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noticeboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poster frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room, 14 × 10 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room, 8 × 6 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platform with steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mezzanine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Railing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree in blossom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plaza</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flower bed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tennis court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parasol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock hall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domed library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glass tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiered pavilion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person in teal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person in coral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person in gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Professor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person in green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person in blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receptionist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colleges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plants, signs and decor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receptionists and guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node “%1” has a transform that is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model draws more than the limit of %1 triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” uses a joint index that is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no meshes and no empties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in kit has no piece called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no model with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture “%1” is left out: it is over the limit of %2 pixels a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture “%1” is left out: it is damaged or not an image that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture “%1” is on the network, and is not fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the caption ends before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the times cannot be read. Write them like 00:01:02,500 --&gt; 00:01:05,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no captions. Save them as SRT or WebVTT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have permission to read the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is not valid at line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not hold a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not an MP4 or WebM video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a sound, or is damaged. Save it as WAV, MP3, Ogg or M4A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 pixels a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a picture, or is damaged. Save it as PNG or JPEG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not text in the encoding %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not plain text. Save it as text, in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding of the text cannot be told. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interlaced H.264</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no picture, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Get a new copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: “%1” in it is larger than it may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: its manifest is that of another course or version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course cannot be stored in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course would expand to more than 100 times the size of its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Quadrangle course file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be unpacked: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: “%1” in it does not match its checksum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk lacks the %1 MB needed to unpack the course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: “%1” does not belong in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy on this computer is used. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a newer version of this course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was cut before the whole file had arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be downloaded: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server redirects to %1, which is not safe to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server redirects too many times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a web address. It must begin with https:// or http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course&apos;s manifest is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course was made by a newer Quadrangle (format %1; this one reads up to %2). Update the player to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course has more than the limit of %1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course names a file “%1”, which is not a safe path inside its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summing the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course no longer has this question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No attempts are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your student id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This profile has a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Quadrangle profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This course is already open under your name in another window. Close that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress cannot be saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was made by a newer Quadrangle. Update Quadrangle to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, and cannot be set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Quadrangle result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talk to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a spawn point on the floor to measure from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wheelchair user can get here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On foot only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pruned: no spawn point reaches it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reachable floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the spawn point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step-free access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal&apos;s polygon now has the least f, %1 m, so the search stops and follows the parents back to get the corridor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f = g + h = %1 walked + %2 to go = %3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* closes the start&apos;s polygon (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the open (green) polygons the yellow one has the least f (%1), so it is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; it offers no better way to any neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and one neighbour gets a new or lower score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2, and %1 neighbours get a new or lower score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal, a portal of no width,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right end of portal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left end of portal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start: the apex and both sides of the funnel begin at the start point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow: %1 is not outside the right side, so the right side moves to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow: %1 is not outside the left side, so the left side moves to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep: %1 would widen the funnel, so the right side stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep: %1 would widen the funnel, so the left side stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corner: %1 crosses the left side, so the left point joins the path as the new apex and the scan restarts after portal %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corner: %1 crosses the right side, so the right point joins the path as the new apex and the scan restarts after portal %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish: the goal can be seen from the apex, so a straight line to it completes the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF is protected by a password. Save a copy without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a PDF, or is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That password is not right. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This book is locked. Type the password that your teacher gave you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thumbnails and contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search this book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found, searching (%2%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos cannot be played, because this computer has no video backend. On Linux, install GStreamer&apos;s base, good and bad plugins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as MP4 (H.264 with AAC) or WebM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video cannot be played: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture could be decoded. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored by the bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as a name only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>College anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The author and the licence, for the credits that students get.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome! Have a look round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hello! Have you tried the bookshelf?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just doing my rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shall I show you the way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, please.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, thank you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow me.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol and follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The student enters a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line is spoken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task finishes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reaches its destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path is blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reaches a patrol point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its patrol starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its patrol is completed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts following</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops following</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its speed changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path is updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path status changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead the student to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw one with Trigger in the toolbar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 means any point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once on each visit to the studio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none, it is guessed from the clips&apos; names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the clip covers ground at its own tempo. If feet slide forwards, lower it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk clip covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run clip covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as “Librarian”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one, the model&apos;s face is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greets a student within 2 m, and opens the task centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stopping distance, from the target and from patrol points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves only while the target is this near. 0 means always.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aggro distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves its patrol when the target is this near.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives up when the target is further than this. 0 means never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run to follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the character stands at each stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again after the last point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it finishes each path before looking for its target again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes its events to the player&apos;s standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Route in the toolbar, then click the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a zone, the character ignores the points and wanders inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first line is said to a student who comes near.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When something happens, the character can speak, run, or lead the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classmate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students do not see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown works here: **bold**, *italic*, `code` and lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown after handing in, whatever the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 means any number. The best attempt counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monotone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watershed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People keep this far from walls. A door needs twice this, and up to three cells more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest ceiling people can pass under.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything higher is walked round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steeper ground counts as a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is measured in columns this wide. A third of the body radius finds doors reliably; halving it takes four times as long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights are rounded to this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit rebuilds whole tiles. Smaller tiles follow edits faster; larger ones make fewer polygons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How floor is split into regions. Monotone is fastest; watershed makes rounder polygons; layers make the fewest regions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller patches that lie within one tile are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge regions below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller regions join a neighbour where they can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer edges along walls are split. 0 means no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a straightened edge may stray from the cells it outlines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most corners of one polygon. 3 gives triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far apart heights are measured on stairs and slopes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far, in cell heights, the surface may stray from those samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip of the model to play in a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People walk on it or round it, not through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of the square that a building is fitted to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A video or a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one, a cover is made from the title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a video: an SRT or WebVTT file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos and PDFs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises on its computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students can step through A* and the funnel on this studio&apos;s floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody may enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid if possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With “Avoid if possible”, a metre here counts as this many elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step-free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wheelchair user can take it, as with a lift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look towards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow in the scene shows where the camera will look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look down by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative value mirrors the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm light on walls that the sun does not reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Haze distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things this far away fade halfway into the horizon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water to the horizon, with clouds above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>College</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students enter the studio from this college.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown beside the studio&apos;s name on the map and in its college.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangs beside the studio&apos;s door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A video that students can watch at the studio&apos;s door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light and sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as “North shore”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For its card on the map. Without one, the building is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds no .quadrangle project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds several projects (%1). Name the one to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is unknown, and will not be kept when the project is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more unknown key(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Quadrangle project: it has no format number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project was saved by a newer Quadrangle (format %1; this one reads up to %2). Update Quadrangle to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storeys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 keeps the building as designed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the last corner to the first, and lays a floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flooring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors and windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Door or Window in the toolbar, then click a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each number grows another island.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Path in the toolbar, then drag across the island.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples as the editor writes them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour such as &quot;#6fb4e8&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a date such as &quot;2027-03-31&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an id of up to 12 hex digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three numbers in brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list is longer than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path “%1” leaves the project folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: at %2, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page turner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An hour well spent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A regular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note taker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talk to someone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own wording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it, the step is named after what it is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step counts once the required steps before it are done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the automatically marked points of its required exercises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later work is still accepted, and is marked as late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the student watches, reads, practises, or goes to see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creativity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos watched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises with full marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes of study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes of study in one sitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days of study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes on a page or a video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open and code answers handed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths stepped through in the Path Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studios visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise it for each update that you hand out. Students keep their progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web address at which you will put newer .qcourse files. Optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Icon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exam mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the answer keys out. Students see no marks; the Gradebook marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The navmesh is damaged or cut short. Bake it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Quadrangle navmesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The navmesh was baked by a newer Quadrangle (format %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link ends off the navmesh, at %1, and is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spawn point at %1 is not on the navmesh. Is it in the air, or inside a closed solid?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No studios yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studios visited: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All floors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This college has no studios yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Floor %1  ·  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk the corridor of floor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Backspace to return to the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a studio to go in, or walk the corridor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a floor, or click a studio to go in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1, or walk in, to enter “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to watch the trailer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to choose another floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trailer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other floors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colleges and studios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a studio from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See my tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This campus has no colleges yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a college to go in, or choose with the arrow keys and Enter. Drag to look around.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of this place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no file attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no scene with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no scenes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nobody can walk here until the scene is baked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer lacks OpenGL 3.3, so here is the list view. It earns the same credit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk forwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or talk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near or far view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphics driver drew nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no file with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first page cannot be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your avatar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list view has the whole course without 3D, and earns the same credit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the standard keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk; or click the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look round; scroll to zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your avatar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to Quadrangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the course that your teacher gave you, or drop it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadrangle Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a course file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or paste its web address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadrangle courses (*.qcourse *.quadrangle)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to open “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a reply, or press its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to talk to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick all that are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type only a number, such as 2.5 or 2,5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your teacher reads this code; it is not run. Esc, then Tab, leaves the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your teacher marks this answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %L1 characters are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partly right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed in. Your teacher will mark it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: %1 of %2 (%3%).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise has changed since you handed it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Attempt %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a guest, your answers are not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answers are saved as you go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no questions here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This question has changed since you answered it. Your answer was: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partly right. Points: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answered yet: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search your notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a note. Markdown works here: **bold**, *italic*, `code` and lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export your notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan of the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the floor to move the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the floor to move the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White, the shortest: %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange, A* and the funnel: %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink, centre to centre: %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green, on a grid: %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* looked at %1 polygons. On a %2 m grid it looked at %3 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave both empty to do without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the same password twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a guest, nothing is kept when you leave. A new profile takes over what you have done so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a scratch profile. Nothing is kept when you stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in your results…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves one file for your teacher. Your notes are not in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadrangle results (*.qresult)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry your profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves a file to open when you sign in on another computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadrangle profiles (*.qprofile)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This course has no achievements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <comment>the book has been</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a book beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on where you were</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress was damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged file has been set aside as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the last backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no backup to restore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look round as a guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring a profile from another computer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional, for a shared computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress is kept on this computer, under your student id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Step through A* and the funnel on this floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no exercises on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No book matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 again, to reach %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a task for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Achievement: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take me there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late: it was due on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no new task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that you take appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that you finish appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get it from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass mark: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps in any order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish “%1” first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task finished!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished, but not passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An update is ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1 of this course is out, and you have version %2. It is a download of up to %3. You keep your progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update failed, and your course is as it was. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the arrows to “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the floor or use %1 to walk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way to “%1” from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to open here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave for the corridor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this computer&apos;s graphics driver does not offer. Update the driver; on Linux, installing Mesa (libgl1-mesa-dri) is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the scene is too far from the origin for cells of this size. Move it closer, or check the model&apos;s units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walking areas have more than %1 different costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A radius of %1 m in cells of %2 m would need too much memory. A cell size of %3 m would work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell height of %1 m is too coarse for a body %2 m tall. %3 m would work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest step must be less than the body height. %1 m would work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has more than the limit of %1 solid triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing solid to walk on. Place a room or a floor first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every level face points down. Flip the model&apos;s normals, or check its up axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every face is steeper than %1°. Check the model&apos;s up axis, or raise the steepest slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene measures %1 × %2 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no floor is wide enough for a body radius of %1 m. %2 If that is too small, check the model&apos;s units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every floor is blocked, narrower than three cells, or has less than %1 m of headroom. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With cells of %1 m the scene needs more than the limit of %2 tiles. A cell size of %3 m would work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The navmesh is empty: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tiles of up to %2 polygons are more than can be numbered. Try a cell size of %3 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest step is less than the cell height of %1 m, so even a smooth ramp breaks into separate pieces. Lower the cell height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body radius is less than one cell, so paths may touch walls. Use a cell size of %1 m or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too narrow: a gap needs about %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too low: people need %1 m of headroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step higher than %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slope steeper than %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a walking area that nobody may enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a wall or a drop with no way through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile has too much detail to mesh. Use a smaller tile size or larger cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than %1 floors lie above one another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It already exists and is not an empty folder. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is open in another editor on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is open on the computer “%1”. If that is no longer so, delete %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no options. Start each with a letter, like “A. Rome”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line like “ANSWER: A” follows the options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer “%1” is not one of the options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is taken as the file&apos;s title, and left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 named meshes or empties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty is impossibly far away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not a model (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material file “%1” is missing, so the model is plain grey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has too many mistakes to be a question bank. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question can have at most %1 answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points must be from 0 to 1000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The question is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than %1 questions. Split it before line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is read as a decimal. If it means thousands, write it without the comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question has no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair has nothing after its arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching needs at least two pairs, written like “Italy -&gt; Rome”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice needs at least two options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer has no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer is marked as right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No questions were found. GIFT has answers in braces, Aiken has lines like “ANSWER: A”, and a table needs a row of headings with “Question” and “Answer”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has more cells than there are headings. Put text that holds “%1” in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type “%1” is not known. Use single, multiple, true-false, short, numeric, matching, essay, code or description.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no answer. For an open question, write “essay” in a column headed “Type”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer “%1” names a column, but is also the text of another option. It is taken to mean “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer “%1” is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no arrow (-&gt;) to its match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teacher marks this question, so its answer is not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each answer must start with = or ~, but “%1” does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIFT does not carry pictures or sound. Add them to this question again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The title is not closed with “::”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers are not closed with “}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a “}” without a “{” before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more than one pair of braces. Write \{ and \} for braces that are text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight must be from -100% to 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feedback for any other number is not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The star in “%1” is ordinary text here, not a wildcard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several options are right, but students choose one. To let them tick several, write each like ~%50%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The converter %1 cannot be started: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading it took longer than the limit of %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, or needs too much memory: the converter gave up on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blender&apos;s own files cannot be read. In Blender, choose File &gt; Export &gt; glTF 2.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a kind of model that can be imported. Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question bank can have at most 16 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a spreadsheet or a document. Save it as CSV or as plain text first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML, JSON and RTF are not read. Save the questions as GIFT, Aiken or CSV, in plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No question could be read as %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in “%2” has no target to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in “%2” never follows, because its aggro distance is not above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it 3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The max follow distance of “%1” in “%2” must be above its aggro distance, or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it twice that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patrol zone of “%1” in “%2” has fewer than three corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reply to “%1” in “%2” leads to a line that is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the talk there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” has no zone to be entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” waits for a line that the dialogue lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” has no place to go to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” has no sound to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bake of “%1” is stale: the studio has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The navmesh file of “%1” is damaged, and must be baked again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has not been baked yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is over budget and may be slow. %2: %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video “%1” does not say how long it is, so it may count as watched too early. Save it again with a video editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video “%1” uses %2, which the exported player lacks. Save it as MP4 with H.264 and AAC, or as WebM with VP9 and Opus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lists an exercise that no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question %1 of “%2” has no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question %1 of “%2” needs at least two pairs, and a match in each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question %1 of “%2” needs at least two options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question %1 of “%2” has an empty answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer to question %1 of “%2” earns full credit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise “%1” has no questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise “%1” is on no practice table, so students cannot open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise in step %1 of “%2” is on no practice table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of “%2” is about nothing, or about something that no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book in step %1 of “%2” has no file attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The person in step %1 of “%2” has nothing to say. Add a line of dialogue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a pass mark, but no automatically marked exercise to earn it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pass mark of “%1” is %2%, but the best answers earn only %3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no required step, so it is finished as soon as it is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody gives the task “%1”. Place a receptionist, or tick “Gives tasks” on a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” waits for a task that no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prerequisites go round in a circle, so nobody can start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export that was here held another course, “%1”. Students&apos; progress in that one does not carry over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is version %1, and replaces a version %2 with other content. Players offer an update only if its version is higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1: %2, of which the course is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1: %2, or %3 unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models: %1 before compression, %2 after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campus and navmeshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDFs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player and libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide, credits and licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update address “%1” must begin with https:// or http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update address holds a user name or a password, which every student could read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses %1, which is outside the project folder. Import the model again if that file is meant to be handed out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying media</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be baked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To start, run “play” in this folder: double-click it, or type ./play in a terminal. Nothing is installed, and the folder may be on a read-only disk. You need Linux with OpenGL 3.3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a college on the map, then a studio. Walk with W, A, S and D or the arrow keys, or click the floor. E uses what is in front of you, Backspace goes back, and F11 fills the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress is kept in your own account on this computer, not in this folder. You can replace the folder with a newer version of the course and carry on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course does not use the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it starts, the player looks for a newer version at %1 and asks before downloading it. It makes no other use of the network, and works without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If something does not work, ./play --self-test says what. CREDITS.txt names those who made the course&apos;s files, and the licences folder holds the terms of the software.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course names no makers for its files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course names no makers for its other files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player and its built-in models are part of Quadrangle; see licences/quadrangle.txt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, not a file. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not an earlier export, so it is left alone. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a file, not a folder. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder is not an earlier export, so it is left alone. Choose a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has been added to this earlier export, and would be lost. Move it, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project itself is inside this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be replaced. Is it in use?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player needs the library %1, which is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s libraries cannot be listed. Is ldd installed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exported player needs this file, but it is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notice in %1 covers this too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player can be exported only on Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be made executable on this disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits for “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be finished. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody gives it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best answers earn %1%, and the pass mark is %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step does not count when it is done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nowhere to do this step: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer by the simulated student.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking round “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in “%2” cannot be reached step-free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link to a file outside the project folder. Import that file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The college “%1” has no anchor on the map, so students cannot enter it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no place in the floor model of “%2”, so it is only in the directory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colleges “%1” and “%2” overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” belongs to no college on a map, so students cannot enter it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be entered from the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no floor to walk on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students cannot walk to “%1” in “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has nothing to say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Megabytes of textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starter: an island, a college and a room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample: a finished campus to explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seminar room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link “%1” in “%2” ends off the navmesh, and is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in “%2” is off the navmesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it onto the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no spawn point, so students start anywhere on its largest floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patrol zone of “%1” in “%2” holds no floor that it can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol point %3 of “%1” in “%2” cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol point %3 of “%1” in “%2” is off the navmesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it within reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aggro %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max follow %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the floor to add patrol points in the order they are visited. Esc finishes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a patrol point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the floor to mark where the character wanders. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the floor to mark an area that is blocked, avoided or for staff only. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the floor to mark a zone for characters&apos; reactions: one to enter, or to go to. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the floor to mark where the camera should turn to a view of your choice. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one floor to another to join them by a lift or a jump. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a patrol zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a walking area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the floor where the path starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the start or the goal. Click elsewhere to begin a new path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now click the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a rectangle for a room, or click its corners one by one. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box for the character to wander in, or click the corners of any shape. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the next corner. Click the first to close the room, or press Enter for walls alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the next corner. Click the first, or press Enter, to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors and windows go into walls drawn with Room. Draw one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a wall, or the floor beside it, to put a door there. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a wall, or the floor beside it, to put a window there. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place “%1”. R turns it; hold Shift to place several. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a point of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to select, or Shift-drag a box. Drag to turn the view, right-drag to slide it, scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is locked. Unlock it in the list of objects to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a ring to turn about it. Hold Ctrl for steps of 15°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an arm to stretch, or the middle ■ to the right to enlarge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a white corner, a door or a window; drag + to add a corner; double-click one to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the college to move it, or onto another college to swap the two. R turns it by 45°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a green point to move it; drag + to insert one; double-click one to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it or an arrow to move, the round arrow to turn. R turns it by 45°. Shift-click adds to the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the student, or click the floor to send them there. Click a character to see its route. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape the island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over the island to raise it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over the island to lower it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to level the ground to the height where you began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to smooth the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to rub out paint, and any path that the brush&apos;s middle crosses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the island to lay a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scatter trees. They keep clear of buildings and paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Alt-drag turns the view. Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove what is chosen in this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close. The Help menu brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See where people can walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command, a studio or something to place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches “%1”. Try fewer words; some commands need a selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the letters look wrong, choose the encoding:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Achievements are counted from what students really do. They see them under their name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the standard nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a question bank…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question banks (*.gift *.txt *.csv *.tsv *.aiken)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these practice tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a practice table in a studio first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move an exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as GIFT…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write questions here, or import them from a Moodle GIFT, Aiken or CSV file. Students answer them at a practice table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As students see it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a simulated student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated student walks to every receptionist and station, watches, reads, answers from the key, and tries to finish every task. Export does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks finished: %1 of %2. Estimated study time: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task is a list of steps: watch, read, practise, talk to someone, visit a place. Students take tasks from a receptionist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from this task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap colleges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn right by 45°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn left by 45°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap two colleges…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle, left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle, bottom to top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle, back to front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom to top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide while editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks and exercises…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the campus as a student does (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the first steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Quadrangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadrangle %1, under the MIT licence.
Graphics: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the project are not understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As opened. Click any step to go back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Navmesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is what students see. Nothing you do here changes the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Media files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select what the file is for, then choose it in the Inspector: a video or a PDF on a bookshelf or a practice table, a picture on a poster or a sign, a sound on a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting ready to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the version for each update. Players that find a higher one at the update address offer it to students. Exam mode leaves out the answer keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course uses no files of its own, so there is nobody to credit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made each file, and on what terms. Students get this list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder with a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course file (.qcourse)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive with a player (.tar.gz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students on Linux start it with “play”; they need to install nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The course alone, for an installed player or a web server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder with the player, as one file to download and unpack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where to export to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would replace version %1, whose content differs. Students are offered an update only if its version is higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The Problems panel has %n more warning(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Y (up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As designed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the points that this answer earns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You mark this in the Gradebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the right ones. They share the points, and a wrong tick cancels a right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of these is accepted. Case, spaces and full-width characters do not matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students may type a decimal point, a decimal comma or a fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the left side empty to add a wrong match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First attach one to a bookshelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any receptionist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write exercises under Course in the toolbar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no other task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thank you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a video or PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a video or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an achievement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a reply to this line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Zone in the toolbar, then drag a box or click corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own patrol zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The talk ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the designed colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot be imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is an unusual size. Check the units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Props under %1 triangles keep a full room smooth on older computers. If you will place many of these, try less detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate the textures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder with the textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centimetres (÷ 100)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres (÷ 1,000)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 times larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>100 times larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep every triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify to a half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify to a quarter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify to a tenth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify as far as it goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes, when placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m wide, %2 m high, %3 m deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, animation clips: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empties (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What students see inside. In a model of your own, each studio stands at one of its empties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made from its studios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>College here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing a college that stands elsewhere swaps the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the building to its plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a new college here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a college</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows “%1” in its model until you move it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty in the college&apos;s floor model at which the studio stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something in the scene to edit it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not step-free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wheelchair user cannot reach “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a wheelchair: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for tight doorways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too narrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is still empty. Choose Room and drag a rectangle to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be attached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Right-click for its import settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No models have been imported yet. Press “Import models…” to add your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches “%1”. Try another word, or import a model of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-import %1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the navmesh as OBJ…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tight doorways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who walks here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indoor preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outdoor preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m² can be walked on, in %2 polygons. The navmesh follows your edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students walk only in studios. Open one to bake its navmesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Bake in the toolbar to see where people can walk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no navmesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the navmesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The navmesh cannot be exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you place in the scene is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking at %1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many nodes the search expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact any-angle search (Polyanya). This is how people walk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*&apos;s corridor, pulled tight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*&apos;s corridor, joined centre to centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* over a square grid on the same floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the finished paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*: finding the corridor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funnel: pulling it tight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Paths in the toolbar, then click a start and a goal on a studio&apos;s floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs or links apply here, so “Shortest” falls back to weighted A* and the funnel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is not on the navmesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is not on the navmesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely cause: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest approach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My campus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadrangle projects (*.quadrangle)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can look at it here, and save your changes as a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor stopped before the changes to “%1” were saved. Recover them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project changed on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed it. Save over that change? It is kept as a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project cannot be saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier file is unchanged, and your changes are still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the save of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each save keeps the version before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed it. Load that version? Undo brings this one back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems. Press Play to try the campus as a student.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene beyond these budgets may be slow on students&apos; computers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some models cannot be shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with “Add map” or “Add studio”, on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Room in the toolbar, then drag a rectangle here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Island in the toolbar, or import a map of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step a tenth of a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries the reactions that wait for a task to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no navmesh; see Problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a studio and press Simulate to watch its characters and their events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s   %2   %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select and move things (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a college on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow an island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow an island, or give yours another coast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a footpath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rub out paint and paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a room, or walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a door into a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a window into a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the spot where students arrive in a studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a bookshelf for videos and PDFs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a practice table for PDFs and videos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click patrol points for the selected character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a patrol zone for the selected character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera zones, trigger zones, walking areas and links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a zone in which the student&apos;s camera turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a zone for characters to react to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake the navmesh and show where people can walk (Ctrl+B)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click two points to compare paths between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an area that is blocked, avoided or for staff only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a lift or a jump between two floors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the characters here, with a stand-in student (F6)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1.8 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To angles of 15°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To floors and walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly: drag to look, W A S D Q E to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters&apos; ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starter campus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects that you open are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has unsaved work to recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a campus that your students can walk into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or start at once, and name it later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds 3D campuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project&apos;s folder or file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens your own copy of the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display, so the editor cannot open. The command line works without one: see quadrangle --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--quality must be one of: auto, low, medium, high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size must be from 480x360 to 8192x8192.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the project to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a Quadrangle course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .qcourse file, its web address, or a project. An exported player opens its own course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts in this scene instead of on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves a picture of the scene and exits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, low, medium or high. The default is auto, or high for a screenshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the window or the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws every scene, opens every PDF and video, prints the result as JSON and exits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted with --self-test, which always prints JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to draw on. Without a desktop, start it through xvfb-run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

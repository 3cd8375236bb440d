<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>This is not OpenStreetMap data. Choose an .osm, .osm.gz, .osm.bz2 or .pbf file.</source>
        <translation>这不是 OpenStreetMap 数据。请选择 .osm、.osm.gz、.osm.bz2 或 .pbf 文件。</translation>
    </message>
    <message>
        <source>Assessed exercise. Questions: %1</source>
        <translation>考核练习。题数：%1</translation>
    </message>
    <message>
        <source>Practice exercise. Questions: %1</source>
        <translation>自测练习。题数：%1</translation>
    </message>
</context>
<context>
    <name>quad::Tr</name>
    <message>
        <source>Compressing</source>
        <translation>正在压缩</translation>
    </message>
    <message>
        <source>Its Draco-compressed data is damaged.</source>
        <translation>其中的 Draco 压缩数据已损坏。</translation>
    </message>
    <message>
        <source>The value of “%1” is out of range.</source>
        <translation>“%1”的值超出范围。</translation>
    </message>
    <message>
        <source>An accessor has the unusable type “%1”.</source>
        <translation>某个访问器的类型“%1”不可用。</translation>
    </message>
    <message>
        <source>The %1 index %2 is out of range: there are %3.</source>
        <translation>%1 索引 %2 超出范围：总共只有 %3 个。</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>This is glTF version %1; only version 2 can be read.</source>
        <translation>此文件为 glTF 版本 %1，只能读取版本 2。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation>这是 Git LFS 指针，不是模型本身。</translation>
    </message>
    <message>
        <source>This is not a glTF or GLB file.</source>
        <translation>这不是 glTF 或 GLB 文件。</translation>
    </message>
    <message>
        <source>The model&apos;s data is over the limit of %1 numbers.</source>
        <translation>模型数据超出了 %1 个数值的上限。</translation>
    </message>
    <message>
        <source>Its data is at “%1”, and models are never fetched from the network.</source>
        <translation>其数据位于“%1”，但模型不会从网络获取。</translation>
    </message>
    <message>
        <source>Its data file “%1” is missing.</source>
        <translation>缺少数据文件“%1”。</translation>
    </message>
    <message>
        <source>The data in %1 is cut short.</source>
        <translation>%1 中的数据不完整。</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>缓冲区 %1</translation>
    </message>
    <message>
        <source>Its meshopt-compressed data is damaged.</source>
        <translation>其中的 meshopt 压缩数据已损坏。</translation>
    </message>
    <message>
        <source>An accessor reads past the end of buffer view %1.</source>
        <translation>某个访问器的读取范围超出了缓冲区视图 %1 的末尾。</translation>
    </message>
    <message>
        <source>An accessor has the unusable component type %1.</source>
        <translation>某个访问器的分量类型 %1 不可用。</translation>
    </message>
    <message>
        <source>A sparse accessor has an index that is out of range.</source>
        <translation>某个稀疏访问器的索引超出范围。</translation>
    </message>
    <message>
        <source>The attributes of a mesh differ in length.</source>
        <translation>某个网格的各属性长度不一致。</translation>
    </message>
    <message>
        <source>The vertex index %1 is out of range: the mesh has %2 vertices.</source>
        <translation>顶点索引 %1 超出范围：网格只有 %2 个顶点。</translation>
    </message>
    <message>
        <source>A vertex position is not a number.</source>
        <translation>某个顶点的位置不是有效数值。</translation>
    </message>
    <message>
        <source>It needs the extension %1, which Quadrangle does not support. Export it again without that.</source>
        <translation>它需要扩展 %1，但 Quadrangle 不支持。请去掉该扩展后重新导出。</translation>
    </message>
    <message>
        <source>Materials that use %1 are approximated.</source>
        <translation>使用 %1 的材质只能近似显示。</translation>
    </message>
    <message>
        <source>The extension %1 is ignored.</source>
        <translation>已忽略扩展 %1。</translation>
    </message>
    <message>
        <source>Only the first four joints of each vertex are used.</source>
        <translation>每个顶点只使用前四个关节。</translation>
    </message>
    <message>
        <source>Points, lines and empty meshes are left out.</source>
        <translation>已略去点、线和空网格。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 nodes.</source>
        <translation>模型超出了 %1 个节点的上限。</translation>
    </message>
    <message>
        <source>Node %1 has two parents, or the nodes form a cycle.</source>
        <translation>节点 %1 有两个父节点，或节点构成了循环。</translation>
    </message>
    <message>
        <source>Only the main one of its %1 scenes is read.</source>
        <translation>共有 %1 个场景，只读取主场景。</translation>
    </message>
    <message>
        <source>A skin has no joints.</source>
        <translation>某个蒙皮没有关节。</translation>
    </message>
    <message>
        <source>A skin has fewer matrices than joints.</source>
        <translation>某个蒙皮的矩阵数少于关节数。</translation>
    </message>
    <message>
        <source>The nodes form a cycle: node %1 is its own ancestor.</source>
        <translation>节点构成了循环：节点 %1 是自己的祖先。</translation>
    </message>
    <message>
        <source>The nodes form a cycle, or are nested deeper than the limit of %1.</source>
        <translation>节点构成了循环，或嵌套超出了 %1 层的上限。</translation>
    </message>
    <message>
        <source>Accessor %1 holds a value that is not a number.</source>
        <translation>访问器 %1 含有无效数值。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 parts.</source>
        <translation>模型超出了 %1 个部件的上限。</translation>
    </message>
    <message>
        <source>The keys of the clip “%1” are damaged.</source>
        <translation>动画片段“%1”的关键帧已损坏。</translation>
    </message>
    <message>
        <source>Computer desk</source>
        <translation>电脑桌</translation>
    </message>
    <message>
        <source>Desk for two</source>
        <translation>双人课桌</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>圆桌</translation>
    </message>
    <message>
        <source>Long table</source>
        <translation>长桌</translation>
    </message>
    <message>
        <source>Coffee table</source>
        <translation>茶几</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>椅子</translation>
    </message>
    <message>
        <source>Office chair</source>
        <translation>办公椅</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>扶手椅</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>凳子</translation>
    </message>
    <message>
        <source>Beanbag</source>
        <translation>懒人沙发</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>沙发</translation>
    </message>
    <message>
        <source>Reception desk</source>
        <translation>接待台</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>书架</translation>
    </message>
    <message>
        <source>Low cabinet</source>
        <translation>矮柜</translation>
    </message>
    <message>
        <source>Lockers</source>
        <translation>储物柜</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>练习桌</translation>
    </message>
    <message>
        <source>Lectern</source>
        <translation>讲台</translation>
    </message>
    <message>
        <source>Whiteboard</source>
        <translation>白板</translation>
    </message>
    <message>
        <source>Water cooler</source>
        <translation>饮水机</translation>
    </message>
    <message>
        <source>Theatre seat</source>
        <translation>礼堂座椅</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>工作台</translation>
    </message>
    <message>
        <source>Tea trolley</source>
        <translation>茶水车</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>壁炉</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>显示器</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>笔记本电脑</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Server rack</source>
        <translation>服务器机柜</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>打印机</translation>
    </message>
    <message>
        <source>Robot arm</source>
        <translation>机械臂</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>电视</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>绿植</translation>
    </message>
    <message>
        <source>Potted palm</source>
        <translation>棕榈盆栽</translation>
    </message>
    <message>
        <source>Small pot</source>
        <translation>小盆栽</translation>
    </message>
    <message>
        <source>Planter</source>
        <translation>花箱</translation>
    </message>
    <message>
        <source>Floor lamp</source>
        <translation>落地灯</translation>
    </message>
    <message>
        <source>Desk lamp</source>
        <translation>台灯</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>小地毯</translation>
    </message>
    <message>
        <source>Long rug</source>
        <translation>长地毯</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>一摞书</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>地球仪</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>望远镜</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>太阳系仪</translation>
    </message>
    <message>
        <source>Maze table</source>
        <translation>迷宫桌</translation>
    </message>
    <message>
        <source>Sculpture</source>
        <translation>雕塑</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>画架</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>窗帘</translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation>挂钟</translation>
    </message>
    <message>
        <source>Noticeboard</source>
        <translation>公告栏</translation>
    </message>
    <message>
        <source>Poster frame</source>
        <translation>海报框</translation>
    </message>
    <message>
        <source>Wall sign</source>
        <translation>墙面标牌</translation>
    </message>
    <message>
        <source>Standing sign</source>
        <translation>立式标牌</translation>
    </message>
    <message>
        <source>Room, 14 × 10 m</source>
        <translation>房间，14 × 10 m</translation>
    </message>
    <message>
        <source>Room, 8 × 6 m</source>
        <translation>房间，8 × 6 m</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>隔断</translation>
    </message>
    <message>
        <source>Platform with steps</source>
        <translation>带台阶的平台</translation>
    </message>
    <message>
        <source>Mezzanine</source>
        <translation>夹层</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>坡道</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>电梯</translation>
    </message>
    <message>
        <source>Lift doors</source>
        <translation>电梯门</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>栏杆</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Tree in blossom</source>
        <translation>开花的树</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松树</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>棕榈树</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>长椅</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>Plaza</source>
        <translation>广场</translation>
    </message>
    <message>
        <source>Flower bed</source>
        <translation>花坛</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>池塘</translation>
    </message>
    <message>
        <source>Tennis court</source>
        <translation>网球场</translation>
    </message>
    <message>
        <source>Parasol</source>
        <translation>遮阳伞</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>小路</translation>
    </message>
    <message>
        <source>Pier</source>
        <translation>码头</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>帆船</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云朵</translation>
    </message>
    <message>
        <source>Round island</source>
        <translation>圆形岛屿</translation>
    </message>
    <message>
        <source>Clock hall</source>
        <translation>钟楼</translation>
    </message>
    <message>
        <source>Domed library</source>
        <translation>穹顶图书馆</translation>
    </message>
    <message>
        <source>Glass tower</source>
        <translation>玻璃大厦</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>天文台</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工坊</translation>
    </message>
    <message>
        <source>Tiered pavilion</source>
        <translation>重檐楼阁</translation>
    </message>
    <message>
        <source>Person in teal</source>
        <translation>青衣人物</translation>
    </message>
    <message>
        <source>Person in coral</source>
        <translation>珊瑚红衣人物</translation>
    </message>
    <message>
        <source>Person in gold</source>
        <translation>金衣人物</translation>
    </message>
    <message>
        <source>Professor</source>
        <translation>教授</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>保安</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>图书管理员</translation>
    </message>
    <message>
        <source>Person in green</source>
        <translation>绿衣人物</translation>
    </message>
    <message>
        <source>Person in blue</source>
        <translation>蓝衣人物</translation>
    </message>
    <message>
        <source>Receptionist</source>
        <translation>接待员</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>向导</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>家具</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>景观</translation>
    </message>
    <message>
        <source>Colleges</source>
        <translation>学院</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Plants, signs and decor</source>
        <translation>植物、标牌和装饰</translation>
    </message>
    <message>
        <source>Receptionists and guides</source>
        <translation>接待员和向导</translation>
    </message>
    <message>
        <source>The node “%1” has a transform that is not a number.</source>
        <translation>节点“%1”的变换含有无效数值。</translation>
    </message>
    <message>
        <source>The model draws more than the limit of %1 triangles.</source>
        <translation>模型绘制的三角形超出了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The mesh “%1” uses a joint index that is out of range.</source>
        <translation>网格“%1”使用的关节索引超出范围。</translation>
    </message>
    <message>
        <source>The file holds no meshes and no empties.</source>
        <translation>文件中既没有网格，也没有空物体。</translation>
    </message>
    <message>
        <source>The built-in kit has no piece called “%1”.</source>
        <translation>内置套件中没有名为“%1”的组件。</translation>
    </message>
    <message>
        <source>The project has no model with the id %1.</source>
        <translation>项目中没有 ID 为 %1 的模型。</translation>
    </message>
    <message>
        <source>Loading models</source>
        <translation>正在加载模型</translation>
    </message>
    <message>
        <source>The texture “%1” is left out: it is over the limit of %2 pixels a side.</source>
        <translation>已略去纹理“%1”：边长超出了 %2 像素的上限。</translation>
    </message>
    <message>
        <source>The texture “%1” is left out: it is damaged or not an image that can be read.</source>
        <translation>已略去纹理“%1”：文件已损坏，或不是可读取的图像。</translation>
    </message>
    <message>
        <source>The texture “%1” is on the network, and is not fetched.</source>
        <translation>纹理“%1”位于网络上，不会获取。</translation>
    </message>
    <message>
        <source>The texture “%1” is missing.</source>
        <translation>缺少纹理“%1”。</translation>
    </message>
    <message>
        <source>Line %1: the caption ends before it starts.</source>
        <translation>第 %1 行：字幕的结束时间早于开始时间。</translation>
    </message>
    <message>
        <source>Line %1: the times cannot be read. Write them like 00:01:02,500 --&gt; 00:01:05,000.</source>
        <translation>第 %1 行：无法读取时间。请写成 00:01:02,500 --&gt; 00:01:05,000 的形式。</translation>
    </message>
    <message>
        <source>The file holds no captions. Save them as SRT or WebVTT.</source>
        <translation>文件中没有字幕。请将字幕保存为 SRT 或 WebVTT。</translation>
    </message>
    <message>
        <source>Its folder cannot be created.</source>
        <translation>无法创建所在的文件夹。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>You do not have permission to read the file.</source>
        <translation>你没有读取此文件的权限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超出了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation>文件在第 %1 行被截断。</translation>
    </message>
    <message>
        <source>The JSON is not valid at line %1: %2.</source>
        <translation>第 %1 行的 JSON 无效：%2。</translation>
    </message>
    <message>
        <source>The file does not hold a JSON object.</source>
        <translation>文件内容不是 JSON 对象。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The file is not an MP4 or WebM video.</source>
        <translation>此文件不是 MP4 或 WebM 视频。</translation>
    </message>
    <message>
        <source>The video is damaged or cut short.</source>
        <translation>视频已损坏或不完整。</translation>
    </message>
    <message>
        <source>The file is not a sound, or is damaged. Save it as WAV, MP3, Ogg or M4A.</source>
        <translation>此文件不是音频，或已损坏。请保存为 WAV、MP3、Ogg 或 M4A。</translation>
    </message>
    <message>
        <source>The file is not a PDF.</source>
        <translation>此文件不是 PDF。</translation>
    </message>
    <message>
        <source>The PDF is damaged or cut short.</source>
        <translation>PDF 已损坏或不完整。</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 pixels a side.</source>
        <translation>图片边长超出了 %1 像素的上限。</translation>
    </message>
    <message>
        <source>The file is not a picture, or is damaged. Save it as PNG or JPEG.</source>
        <translation>此文件不是图片，或已损坏。请保存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>无法识别编码“%1”。</translation>
    </message>
    <message>
        <source>The file is not text in the encoding %1.</source>
        <translation>此文件不是 %1 编码的文本。</translation>
    </message>
    <message>
        <source>The file is not plain text. Save it as text, in UTF-8.</source>
        <translation>此文件不是纯文本。请保存为 UTF-8 文本。</translation>
    </message>
    <message>
        <source>The encoding of the text cannot be told. Save it as UTF-8.</source>
        <translation>无法判断文本的编码。请保存为 UTF-8。</translation>
    </message>
    <message>
        <source>interlaced H.264</source>
        <translation>隔行扫描的 H.264</translation>
    </message>
    <message>
        <source>The file holds no picture, or is damaged.</source>
        <translation>文件中没有画面，或已损坏。</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>正在打包</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Get a new copy.</source>
        <translation>文件已损坏或不完整。请重新获取。</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” in it is larger than it may be.</source>
        <translation>文件已损坏：其中的“%1”超出了允许的大小。</translation>
    </message>
    <message>
        <source>The file is damaged: its manifest is that of another course or version.</source>
        <translation>文件已损坏：其清单属于其他课程或版本。</translation>
    </message>
    <message>
        <source>The course cannot be stored in this folder.</source>
        <translation>无法将课程存放在此文件夹中。</translation>
    </message>
    <message>
        <source>The course would expand to more than 100 times the size of its file.</source>
        <translation>课程解压后将超过文件大小的 100 倍。</translation>
    </message>
    <message>
        <source>This is not a Quadrangle course file.</source>
        <translation>这不是 Quadrangle 课程文件。</translation>
    </message>
    <message>
        <source>“%1” cannot be unpacked: %2.</source>
        <translation>无法解压“%1”：%2。</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” in it does not match its checksum.</source>
        <translation>文件已损坏：其中的“%1”与校验和不符。</translation>
    </message>
    <message>
        <source>The disk lacks the %1 MB needed to unpack the course.</source>
        <translation>解压课程需要 %1 MB，磁盘空间不足。</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” does not belong in it.</source>
        <translation>文件已损坏：其中不应包含“%1”。</translation>
    </message>
    <message>
        <source>Checking the course</source>
        <translation>正在检查课程</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing from it.</source>
        <translation>文件已损坏：其中缺少“%1”。</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>The copy on this computer is used. %1</source>
        <translation>已改用本机上的副本。%1</translation>
    </message>
    <message>
        <source>The file is not a newer version of this course.</source>
        <translation>此文件不是本课程的更新版本。</translation>
    </message>
    <message>
        <source>The server answered %1 (%2).</source>
        <translation>服务器返回了 %1（%2）。</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>服务器响应超时。</translation>
    </message>
    <message>
        <source>The connection was cut before the whole file had arrived.</source>
        <translation>文件尚未传完，连接就已中断。</translation>
    </message>
    <message>
        <source>It cannot be downloaded: %1.</source>
        <translation>无法下载：%1。</translation>
    </message>
    <message>
        <source>The server redirects to %1, which is not safe to follow.</source>
        <translation>服务器重定向到 %1，继续访问不安全。</translation>
    </message>
    <message>
        <source>The server redirects too many times.</source>
        <translation>服务器重定向次数过多。</translation>
    </message>
    <message>
        <source>This is not a web address. It must begin with https:// or http://.</source>
        <translation>这不是网址。网址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>The course&apos;s manifest is damaged.</source>
        <translation>课程清单已损坏。</translation>
    </message>
    <message>
        <source>The course was made by a newer Quadrangle (format %1; this one reads up to %2). Update the player to open it.</source>
        <translation>此课程由更新版本的 Quadrangle 制作（格式 %1，当前版本最高支持 %2）。请更新播放器后再打开。</translation>
    </message>
    <message>
        <source>The course has more than the limit of %1 files.</source>
        <translation>课程超出了 %1 个文件的上限。</translation>
    </message>
    <message>
        <source>The course names a file “%1”, which is not a safe path inside its folder.</source>
        <translation>课程中列出的文件“%1”不是课程文件夹内的安全路径。</translation>
    </message>
    <message>
        <source>The course is larger than the limit of %1 MB.</source>
        <translation>课程超出了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Summing the files</source>
        <translation>正在计算校验和</translation>
    </message>
    <message>
        <source>The course no longer has this question.</source>
        <translation>课程中已没有这道题。</translation>
    </message>
    <message>
        <source>No attempts are left.</source>
        <translation>作答次数已用完。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>Type your student id.</source>
        <translation>请输入学号。</translation>
    </message>
    <message>
        <source>This profile has a password.</source>
        <translation>此档案设有密码。</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>密码不正确。</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>请输入姓名。</translation>
    </message>
    <message>
        <source>This is not a Quadrangle profile.</source>
        <translation>这不是 Quadrangle 档案。</translation>
    </message>
    <message>
        <source>This course is already open under your name in another window. Close that first.</source>
        <translation>你已在另一个窗口中打开此课程。请先关闭那个窗口。</translation>
    </message>
    <message>
        <source>Your progress cannot be saved: %1.</source>
        <translation>无法保存你的进度：%1。</translation>
    </message>
    <message>
        <source>It was made by a newer Quadrangle. Update Quadrangle to open it.</source>
        <translation>它由更新版本的 Quadrangle 生成。请更新 Quadrangle 后再打开。</translation>
    </message>
    <message>
        <source>The file is damaged, and cannot be set aside.</source>
        <translation>文件已损坏，且无法移到别处。</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>This is not a Quadrangle result.</source>
        <translation>这不是 Quadrangle 成绩文件。</translation>
    </message>
    <message>
        <source>Talk to %1</source>
        <translation>与 %1 交谈</translation>
    </message>
    <message>
        <source>Visit “%1”</source>
        <translation>参观“%1”</translation>
    </message>
    <message>
        <source>Watch “%1”</source>
        <translation>观看“%1”</translation>
    </message>
    <message>
        <source>Read “%1”</source>
        <translation>阅读“%1”</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Place a spawn point on the floor to measure from</source>
        <translation>请在地面上放置出生点，作为测量起点</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>仅限教职工</translation>
    </message>
    <message>
        <source>Cost ×%1</source>
        <translation>代价 ×%1</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>可行走</translation>
    </message>
    <message>
        <source>A wheelchair user can get here</source>
        <translation>轮椅可到达</translation>
    </message>
    <message>
        <source>On foot only</source>
        <translation>仅步行可达</translation>
    </message>
    <message>
        <source>Reachable floor</source>
        <translation>可到达的地面</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>连通区</translation>
    </message>
    <message>
        <source>Area costs</source>
        <translation>区域代价</translation>
    </message>
    <message>
        <source>Distance from the spawn point</source>
        <translation>到出生点的距离</translation>
    </message>
    <message>
        <source>Step-free access</source>
        <translation>无障碍通行</translation>
    </message>
    <message>
        <source>The goal&apos;s polygon now has the least f, %1 m, so the search stops and follows the parents back to get the corridor.</source>
        <translation>现在目标点所在多边形的 f 值最小，为 %1 m，于是搜索停止，沿父节点回溯得到通道。</translation>
    </message>
    <message>
        <source>f = g + h = %1 walked + %2 to go = %3 m</source>
        <translation>f = g + h = 已走 %1 + 剩余 %2 = %3 m</translation>
    </message>
    <message>
        <source>A* closes the start&apos;s polygon (%1)</source>
        <translation>A* 关闭起点所在的多边形（%1）</translation>
    </message>
    <message>
        <source>Of the open (green) polygons the yellow one has the least f (%1), so it is closed</source>
        <translation>在开放的（绿色）多边形中，黄色的那个 f 值最小（%1），因此将它关闭</translation>
    </message>
    <message>
        <source>%1; it offers no better way to any neighbour.</source>
        <translation>%1；经由它到各相邻多边形都没有更好的走法。</translation>
    </message>
    <message>
        <source>%1, and one neighbour gets a new or lower score.</source>
        <translation>%1，有一个相邻多边形得到了新的或更低的估值。</translation>
    </message>
    <message>
        <source>%2, and %1 neighbours get a new or lower score.</source>
        <translation>%2，有 %1 个相邻多边形得到了新的或更低的估值。</translation>
    </message>
    <message>
        <source>The goal, a portal of no width,</source>
        <translation>目标点（宽度为零的门户边）</translation>
    </message>
    <message>
        <source>The right end of portal %1</source>
        <translation>门户边 %1 的右端点</translation>
    </message>
    <message>
        <source>The left end of portal %1</source>
        <translation>门户边 %1 的左端点</translation>
    </message>
    <message>
        <source>Start: the apex and both sides of the funnel begin at the start point.</source>
        <translation>开始：漏斗的顶点和两条侧边都从起点出发。</translation>
    </message>
    <message>
        <source>Narrow: %1 is not outside the right side, so the right side moves to it.</source>
        <translation>收窄：%1不在右侧边之外，因此右侧边移到该点。</translation>
    </message>
    <message>
        <source>Narrow: %1 is not outside the left side, so the left side moves to it.</source>
        <translation>收窄：%1不在左侧边之外，因此左侧边移到该点。</translation>
    </message>
    <message>
        <source>Keep: %1 would widen the funnel, so the right side stays.</source>
        <translation>保持：%1会使漏斗变宽，因此右侧边不动。</translation>
    </message>
    <message>
        <source>Keep: %1 would widen the funnel, so the left side stays.</source>
        <translation>保持：%1会使漏斗变宽，因此左侧边不动。</translation>
    </message>
    <message>
        <source>Corner: %1 crosses the left side, so the left point joins the path as the new apex and the scan restarts after portal %2.</source>
        <translation>拐角：%1越过了左侧边，因此左侧点加入路径，成为新的顶点，并从门户边 %2 之后重新扫描。</translation>
    </message>
    <message>
        <source>Corner: %1 crosses the right side, so the right point joins the path as the new apex and the scan restarts after portal %2.</source>
        <translation>拐角：%1越过了右侧边，因此右侧点加入路径，成为新的顶点，并从门户边 %2 之后重新扫描。</translation>
    </message>
    <message>
        <source>Finish: the goal can be seen from the apex, so a straight line to it completes the path.</source>
        <translation>结束：从顶点可以直接看到目标点，连一条直线即可完成路径。</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>门户边 %1</translation>
    </message>
    <message>
        <source>The PDF is protected by a password. Save a copy without one.</source>
        <translation>此 PDF 受密码保护。请另存一份无密码的副本。</translation>
    </message>
    <message>
        <source>The file is not a PDF, or is damaged or cut short.</source>
        <translation>此文件不是 PDF，或者已损坏或不完整。</translation>
    </message>
    <message>
        <source>Opening the book…</source>
        <translation>正在打开图书…</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>That password is not right. Try again.</source>
        <translation>密码不正确，请重试。</translation>
    </message>
    <message>
        <source>This book is locked. Type the password that your teacher gave you.</source>
        <translation>这本书已加密。请输入老师给你的密码。</translation>
    </message>
    <message>
        <source>Thumbnails and contents</source>
        <translation>缩略图和目录</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>接下来</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit the width</source>
        <translation>适合宽度</translation>
    </message>
    <message>
        <source>Fit the page</source>
        <translation>适合页面</translation>
    </message>
    <message>
        <source>Search this book</source>
        <translation>在本书中搜索</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>%1 found, searching (%2%)</source>
        <translation>已找到 %1 处，正在搜索（%2%）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Select this page</source>
        <translation>全选本页</translation>
    </message>
    <message>
        <source>Videos cannot be played, because this computer has no video backend. On Linux, install GStreamer&apos;s base, good and bad plugins.</source>
        <translation>本机没有视频后端，无法播放视频。在 Linux 上，请安装 GStreamer 的 base、good 和 bad 插件。</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>文字稿</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Save it as MP4 (H.264 with AAC) or WebM.</source>
        <translation>请保存为 MP4（H.264 + AAC）或 WebM。</translation>
    </message>
    <message>
        <source>The video cannot be played: %1 %2</source>
        <translation>无法播放视频：%1 %2</translation>
    </message>
    <message>
        <source>No picture could be decoded. %1</source>
        <translation>无法解码出任何画面。%1</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>正在打开视频…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Collision only</source>
        <translation>仅用于碰撞</translation>
    </message>
    <message>
        <source>Ignored by the bake</source>
        <translation>烘焙时忽略</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Z 轴向上</translation>
    </message>
    <message>
        <source>X is up</source>
        <translation>X 轴向上</translation>
    </message>
    <message>
        <source>Keep as a name only</source>
        <translation>仅保留名称</translation>
    </message>
    <message>
        <source>College anchor</source>
        <translation>学院锚点</translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation>出生点</translation>
    </message>
    <message>
        <source>Patrol route</source>
        <translation>巡逻路线</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>The author and the licence, for the credits that students get.</source>
        <translation>作者和许可协议，将列入提供给学生的署名清单。</translation>
    </message>
    <message>
        <source>Welcome! Have a look round.</source>
        <translation>欢迎！随便看看吧。</translation>
    </message>
    <message>
        <source>Hello! Have you tried the bookshelf?</source>
        <translation>你好！去书架那儿看过了吗？</translation>
    </message>
    <message>
        <source>Just doing my rounds.</source>
        <translation>我在例行巡逻。</translation>
    </message>
    <message>
        <source>Shall I show you the way?</source>
        <translation>需要我带路吗？</translation>
    </message>
    <message>
        <source>Yes, please.</source>
        <translation>好的，麻烦你了。</translation>
    </message>
    <message>
        <source>No, thank you.</source>
        <translation>不用了，谢谢。</translation>
    </message>
    <message>
        <source>Follow me.</source>
        <translation>跟我来。</translation>
    </message>
    <message>
        <source>Own wait</source>
        <translation>此点停留</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Follow target</source>
        <translation>跟随目标</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡逻</translation>
    </message>
    <message>
        <source>Patrol and follow</source>
        <translation>巡逻并跟随</translation>
    </message>
    <message>
        <source>Student says</source>
        <translation>学生说</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>台词</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>The student enters a zone</source>
        <translation>学生进入区域</translation>
    </message>
    <message>
        <source>A line is spoken</source>
        <translation>说出某句台词</translation>
    </message>
    <message>
        <source>A task finishes</source>
        <translation>任务完成</translation>
    </message>
    <message>
        <source>It reaches its destination</source>
        <translation>到达目的地</translation>
    </message>
    <message>
        <source>Its path is blocked</source>
        <translation>路径受阻</translation>
    </message>
    <message>
        <source>It reaches a patrol point</source>
        <translation>到达巡逻点</translation>
    </message>
    <message>
        <source>Its patrol starts</source>
        <translation>开始巡逻</translation>
    </message>
    <message>
        <source>Its patrol is completed</source>
        <translation>巡逻完成</translation>
    </message>
    <message>
        <source>It starts following</source>
        <translation>开始跟随</translation>
    </message>
    <message>
        <source>It stops following</source>
        <translation>停止跟随</translation>
    </message>
    <message>
        <source>Its speed changes</source>
        <translation>速度改变</translation>
    </message>
    <message>
        <source>Its path is updated</source>
        <translation>路径更新</translation>
    </message>
    <message>
        <source>Its path status changes</source>
        <translation>路径状态改变</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>说话</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>播放声音</translation>
    </message>
    <message>
        <source>Play a clip</source>
        <translation>播放动画片段</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Change mode</source>
        <translation>切换模式</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Lead the student to</source>
        <translation>带学生前往</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时机</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>台词</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>巡逻点</translation>
    </message>
    <message>
        <source>0 means any point.</source>
        <translation>0 表示任意点。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>动画片段</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>Once on each visit to the studio.</source>
        <translation>每次进入工作室只触发一次。</translation>
    </message>
    <message>
        <source>With none, it is guessed from the clips&apos; names.</source>
        <translation>未指定时，根据动画片段的名称推测。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待机</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转身</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>挥手</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>交谈</translation>
    </message>
    <message>
        <source>How fast the clip covers ground at its own tempo. If feet slide forwards, lower it.</source>
        <translation>动画片段按原速播放时的行进速度。如果脚向前滑，请调低。</translation>
    </message>
    <message>
        <source>Walk clip covers</source>
        <translation>行走动画步速</translation>
    </message>
    <message>
        <source>Run clip covers</source>
        <translation>奔跑动画步速</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Such as “Librarian”.</source>
        <translation>例如“图书管理员”。</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Without one, the model&apos;s face is shown.</source>
        <translation>未设置时，显示模型的面部。</translation>
    </message>
    <message>
        <source>Gives tasks</source>
        <translation>发布任务</translation>
    </message>
    <message>
        <source>Greets a student within 2 m, and opens the task centre.</source>
        <translation>向 2 m 内的学生打招呼，并打开任务中心。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Stop within</source>
        <translation>停止距离</translation>
    </message>
    <message>
        <source>The stopping distance, from the target and from patrol points.</source>
        <translation>在距目标或巡逻点多远处停下。</translation>
    </message>
    <message>
        <source>Trigger distance</source>
        <translation>触发距离</translation>
    </message>
    <message>
        <source>It moves only while the target is this near. 0 means always.</source>
        <translation>仅当目标在此距离内时才移动。0 表示始终移动。</translation>
    </message>
    <message>
        <source>It leaves its patrol when the target is this near.</source>
        <translation>目标进入此距离时，角色会中断巡逻。</translation>
    </message>
    <message>
        <source>It gives up when the target is further than this. 0 means never.</source>
        <translation>目标超出此距离时放弃跟随。0 表示永不放弃。</translation>
    </message>
    <message>
        <source>Walking speed</source>
        <translation>行走速度</translation>
    </message>
    <message>
        <source>Running speed</source>
        <translation>奔跑速度</translation>
    </message>
    <message>
        <source>Run to follow</source>
        <translation>奔跑跟随</translation>
    </message>
    <message>
        <source>Patrol wait</source>
        <translation>巡逻停留</translation>
    </message>
    <message>
        <source>How long the character stands at each stop.</source>
        <translation>角色在每个巡逻点停留的时长。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Start again after the last point.</source>
        <translation>到达最后一个点后重新开始。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>转向速度</translation>
    </message>
    <message>
        <source>Update the path</source>
        <translation>更新路径</translation>
    </message>
    <message>
        <source>Otherwise it finishes each path before looking for its target again.</source>
        <translation>否则，角色会先走完当前路径，再重新寻找目标。</translation>
    </message>
    <message>
        <source>Update every</source>
        <translation>更新间隔</translation>
    </message>
    <message>
        <source>Debug log</source>
        <translation>调试日志</translation>
    </message>
    <message>
        <source>Also writes its events to the player&apos;s standard error.</source>
        <translation>同时将角色的事件写入播放器的标准错误输出。</translation>
    </message>
    <message>
        <source>Patrol points</source>
        <translation>巡逻点</translation>
    </message>
    <message>
        <source>Patrol zone</source>
        <translation>巡逻区</translation>
    </message>
    <message>
        <source>With a zone, the character ignores the points and wanders inside it.</source>
        <translation>设置巡逻区后，角色会忽略巡逻点，在区内随意走动。</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>The first line is said to a student who comes near.</source>
        <translation>学生走近时，角色会说出第一句台词。</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>When something happens, the character can speak, run, or lead the way.</source>
        <translation>发生某件事时，角色可以说话、奔跑或带路。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>动画片段</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Classmate</source>
        <translation>同学</translation>
    </message>
    <message>
        <source>Single choice</source>
        <translation>单选题</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>多选题</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>判断题</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>填空题</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值题</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>配对题</translation>
    </message>
    <message>
        <source>Open answer</source>
        <translation>问答题</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编程题</translation>
    </message>
    <message>
        <source>Text only</source>
        <translation>纯文字</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Goes with</source>
        <translation>配对项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>允许误差</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>得分比例</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Students do not see it.</source>
        <translation>学生看不到此项。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>Starts as</source>
        <translation>初始内容</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>导语</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>作答次数</translation>
    </message>
    <message>
        <source>0 means any number. The best attempt counts.</source>
        <translation>0 表示不限次数。以最好的一次为准。</translation>
    </message>
    <message>
        <source>Shuffle questions</source>
        <translation>打乱题目顺序</translation>
    </message>
    <message>
        <source>Shuffle options</source>
        <translation>打乱选项顺序</translation>
    </message>
    <message>
        <source>Body radius</source>
        <translation>身体半径</translation>
    </message>
    <message>
        <source>Body height</source>
        <translation>身体高度</translation>
    </message>
    <message>
        <source>The lowest ceiling people can pass under.</source>
        <translation>人物能通过的最低净高。</translation>
    </message>
    <message>
        <source>Highest step</source>
        <translation>最大台阶高度</translation>
    </message>
    <message>
        <source>Anything higher is walked round.</source>
        <translation>更高的障碍需要绕行。</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>最大坡度</translation>
    </message>
    <message>
        <source>Steeper ground counts as a wall.</source>
        <translation>更陡的地面视为墙。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>单元格高度</translation>
    </message>
    <message>
        <source>Heights are rounded to this.</source>
        <translation>高度按此值取整。</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>分块大小</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>An edit rebuilds whole tiles. Smaller tiles follow edits faster; larger ones make fewer polygons.</source>
        <translation>每次编辑都会重建整个分块。分块越小，更新越快；分块越大，多边形越少。</translation>
    </message>
    <message>
        <source>Smallest island</source>
        <translation>最小连通区</translation>
    </message>
    <message>
        <source>Smaller patches that lie within one tile are dropped.</source>
        <translation>小于此值且位于单个分块内的小片地面会被舍弃。</translation>
    </message>
    <message>
        <source>Longest edge</source>
        <translation>最大边长</translation>
    </message>
    <message>
        <source>Longer edges along walls are split. 0 means no limit.</source>
        <translation>沿墙的边超过此长度会被拆分。0 表示不限。</translation>
    </message>
    <message>
        <source>Edge error</source>
        <translation>边缘误差</translation>
    </message>
    <message>
        <source>Polygon corners</source>
        <translation>多边形顶点数</translation>
    </message>
    <message>
        <source>The most corners of one polygon. 3 gives triangles.</source>
        <translation>单个多边形的最大顶点数。设为 3 则生成三角形。</translation>
    </message>
    <message>
        <source>Height sampling</source>
        <translation>高度采样</translation>
    </message>
    <message>
        <source>How far apart heights are measured on stairs and slopes.</source>
        <translation>在楼梯和斜坡上测量高度的间距。</translation>
    </message>
    <message>
        <source>Height error</source>
        <translation>高度误差</translation>
    </message>
    <message>
        <source>How far, in cell heights, the surface may stray from those samples.</source>
        <translation>表面可以偏离采样点多远，以单元格高度计。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>A clip of the model to play in a loop.</source>
        <translation>要循环播放的模型动画片段。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>People walk on it or round it, not through it.</source>
        <translation>人物可以在上面走或绕行，但不能穿过。</translation>
    </message>
    <message>
        <source>Plot size</source>
        <translation>地块大小</translation>
    </message>
    <message>
        <source>The side of the square that a building is fitted to.</source>
        <translation>正方形地块的边长，建筑会按它调整大小。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>Without one, a cover is made from the title.</source>
        <translation>未设置时，根据标题生成封面。</translation>
    </message>
    <message>
        <source>Videos and PDFs</source>
        <translation>视频和 PDF</translation>
    </message>
    <message>
        <source>Exercises on its computer</source>
        <translation>电脑上的练习</translation>
    </message>
    <message>
        <source>Path Lab</source>
        <translation>寻路实验室</translation>
    </message>
    <message>
        <source>Students can step through A* and the funnel on this studio&apos;s floor.</source>
        <translation>学生可以在此工作室的地面上逐步查看 A* 和漏斗算法。</translation>
    </message>
    <message>
        <source>Nobody may enter</source>
        <translation>禁止进入</translation>
    </message>
    <message>
        <source>Avoid if possible</source>
        <translation>尽量避开</translation>
    </message>
    <message>
        <source>Walking area</source>
        <translation>通行区</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>With “Avoid if possible”, a metre here counts as this many elsewhere.</source>
        <translation>选择“尽量避开”时，在此处走一米相当于在别处走多少米。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>另一端</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Step-free</source>
        <translation>无障碍</translation>
    </message>
    <message>
        <source>A wheelchair user can take it, as with a lift.</source>
        <translation>轮椅使用者也能通行，例如电梯。</translation>
    </message>
    <message>
        <source>Trigger zone</source>
        <translation>触发区</translation>
    </message>
    <message>
        <source>Camera zone</source>
        <translation>镜头区</translation>
    </message>
    <message>
        <source>Look towards</source>
        <translation>镜头朝向</translation>
    </message>
    <message>
        <source>The arrow in the scene shows where the camera will look.</source>
        <translation>场景中的箭头表示镜头的朝向。</translation>
    </message>
    <message>
        <source>Look down by</source>
        <translation>俯视角度</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>A negative value mirrors the model.</source>
        <translation>负值会使模型镜像翻转。</translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation>太阳方位</translation>
    </message>
    <message>
        <source>Sun height</source>
        <translation>太阳高度</translation>
    </message>
    <message>
        <source>Fill light</source>
        <translation>补光</translation>
    </message>
    <message>
        <source>Warm light on walls that the sun does not reach.</source>
        <translation>为阳光照不到的墙面补上暖光。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平线</translation>
    </message>
    <message>
        <source>Haze distance</source>
        <translation>雾气距离</translation>
    </message>
    <message>
        <source>Things this far away fade halfway into the horizon.</source>
        <translation>此距离处的物体会半隐入地平线。</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Water to the horizon, with clouds above it.</source>
        <translation>海水延伸至地平线，上方飘着云。</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>海平面</translation>
    </message>
    <message>
        <source>Sea colour</source>
        <translation>海水颜色</translation>
    </message>
    <message>
        <source>Wave height</source>
        <translation>波浪高度</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>波浪速度</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>工作室</translation>
    </message>
    <message>
        <source>College</source>
        <translation>学院</translation>
    </message>
    <message>
        <source>Students enter the studio from this college.</source>
        <translation>学生从此学院进入该工作室。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>Shown beside the studio&apos;s name on the map and in its college.</source>
        <translation>在地图和所属学院中，显示在工作室名称旁。</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>Hangs beside the studio&apos;s door.</source>
        <translation>挂在工作室门旁。</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>宣传片</translation>
    </message>
    <message>
        <source>A video that students can watch at the studio&apos;s door.</source>
        <translation>学生可在工作室门口观看的视频。</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Light and sky</source>
        <translation>光照和天空</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>所在地</translation>
    </message>
    <message>
        <source>Such as “North shore”.</source>
        <translation>例如“北岸”。</translation>
    </message>
    <message>
        <source>For its card on the map. Without one, the building is shown.</source>
        <translation>用于地图上的学院卡片。未设置时显示建筑。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>The folder holds no .quadrangle project file.</source>
        <translation>文件夹中没有 .quadrangle 项目文件。</translation>
    </message>
    <message>
        <source>The folder holds several projects (%1). Name the one to open.</source>
        <translation>文件夹中有多个项目（%1）。请指定要打开哪一个。</translation>
    </message>
    <message numerus="yes">
        <source>%n more unknown key(s).</source>
        <translation>
            <numerusform>另有 %n 个无法识别的键。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 不在 %2 到 %3 的范围内</translation>
    </message>
    <message>
        <source>This is not a Quadrangle project: it has no format number.</source>
        <translation>这不是 Quadrangle 项目：没有格式编号。</translation>
    </message>
    <message>
        <source>The project was saved by a newer Quadrangle (format %1; this one reads up to %2). Update Quadrangle to open it.</source>
        <translation>此项目由更新版本的 Quadrangle 保存（格式 %1，当前版本最高支持 %2）。请更新 Quadrangle 后再打开。</translation>
    </message>
    <message>
        <source>Storeys</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>0 keeps the building as designed.</source>
        <translation>0 表示保持建筑的原始设计。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>辅色</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>From the corner</source>
        <translation>距墙角</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>木地板</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>地砖</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>地毯</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Joins the last corner to the first, and lays a floor.</source>
        <translation>连接首尾两个墙角，并铺上地板。</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>墙高</translation>
    </message>
    <message>
        <source>Flooring</source>
        <translation>地面材质</translation>
    </message>
    <message>
        <source>Upper wall</source>
        <translation>墙面上部</translation>
    </message>
    <message>
        <source>Lower wall</source>
        <translation>墙面下部</translation>
    </message>
    <message>
        <source>Doors and windows</source>
        <translation>门窗</translation>
    </message>
    <message>
        <source>Choose Door or Window in the toolbar, then click a wall.</source>
        <translation>在工具栏中选择“门”或“窗”，然后点击墙壁。</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Each number grows another island.</source>
        <translation>不同的数字会生成不同的岛屿。</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>山丘</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Choose Path in the toolbar, then drag across the island.</source>
        <translation>在工具栏中选择“小路”，然后在岛上拖动。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a colour such as &quot;#6fb4e8&quot;</source>
        <translation>颜色，例如 &quot;#6fb4e8&quot;</translation>
    </message>
    <message>
        <source>a date such as &quot;2027-03-31&quot;</source>
        <translation>日期，例如 &quot;2027-03-31&quot;</translation>
    </message>
    <message>
        <source>an id of up to 12 hex digits</source>
        <translation>最多 12 位的十六进制 ID</translation>
    </message>
    <message>
        <source>three numbers in brackets</source>
        <translation>方括号括起的三个数字</translation>
    </message>
    <message>
        <source>a list in brackets</source>
        <translation>方括号括起的列表</translation>
    </message>
    <message>
        <source>the list is longer than the limit of %1</source>
        <translation>列表超出了 %1 项的上限</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>花括号括起的对象</translation>
    </message>
    <message>
        <source>the path “%1” leaves the project folder</source>
        <translation>路径“%1”指向项目文件夹之外</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>必须是以下值之一：%1</translation>
    </message>
    <message>
        <source>it has no id</source>
        <translation>缺少 ID</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>ID %1 重复</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>必须是%1</translation>
    </message>
    <message>
        <source>Line %1: at %2, %3.</source>
        <translation>第 %1 行：在 %2 处，%3。</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>入门第一步</translation>
    </message>
    <message>
        <source>Page turner</source>
        <translation>手不释卷</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>Settled in</source>
        <translation>渐入佳境</translation>
    </message>
    <message>
        <source>An hour well spent</source>
        <translation>充实的一小时</translation>
    </message>
    <message>
        <source>A regular</source>
        <translation>常客</translation>
    </message>
    <message>
        <source>Note taker</source>
        <translation>勤做笔记</translation>
    </message>
    <message>
        <source>In the margin</source>
        <translation>页边批注</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>各抒己见</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>阅读</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Talk to someone</source>
        <translation>与人交谈</translation>
    </message>
    <message>
        <source>Visit a place</source>
        <translation>参观地点</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>图书</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Own wording</source>
        <translation>自定义描述</translation>
    </message>
    <message>
        <source>Without it, the step is named after what it is about.</source>
        <translation>留空时，按步骤的内容命名。</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必做</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>发布者</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>A step counts once the required steps before it are done.</source>
        <translation>前面的必做步骤完成后，该步骤才算数。</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>及格线</translation>
    </message>
    <message>
        <source>Of the automatically marked points of its required exercises.</source>
        <translation>占必做练习中自动评分部分总分的比例。</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Later work is still accepted, and is marked as late.</source>
        <translation>逾期仍可提交，但会标记为迟交。</translation>
    </message>
    <message>
        <source>Finish first</source>
        <translation>前置任务</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>What the student watches, reads, practises, or goes to see.</source>
        <translation>学生要观看、阅读、练习或参观的内容。</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>专注</translation>
    </message>
    <message>
        <source>Creativity</source>
        <translation>创造</translation>
    </message>
    <message>
        <source>Tasks finished</source>
        <translation>完成的任务</translation>
    </message>
    <message>
        <source>Videos watched</source>
        <translation>看过的视频</translation>
    </message>
    <message>
        <source>Pages read</source>
        <translation>读过的页数</translation>
    </message>
    <message>
        <source>Exercises with full marks</source>
        <translation>满分的练习</translation>
    </message>
    <message>
        <source>Minutes of study</source>
        <translation>学习分钟数</translation>
    </message>
    <message>
        <source>Minutes of study in one sitting</source>
        <translation>单次连续学习分钟数</translation>
    </message>
    <message>
        <source>Days of study</source>
        <translation>学习天数</translation>
    </message>
    <message>
        <source>Notes written</source>
        <translation>写下的笔记</translation>
    </message>
    <message>
        <source>Notes on a page or a video</source>
        <translation>针对书页或视频的笔记</translation>
    </message>
    <message>
        <source>Paths stepped through in the Path Lab</source>
        <translation>在寻路实验室逐步看完的路径</translation>
    </message>
    <message>
        <source>Studios visited</source>
        <translation>去过的工作室</translation>
    </message>
    <message>
        <source>People met</source>
        <translation>见过的人物</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>统计项</translation>
    </message>
    <message>
        <source>Earned at</source>
        <translation>达成数量</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Update address</source>
        <translation>更新地址</translation>
    </message>
    <message>
        <source>The web address at which you will put newer .qcourse files. Optional.</source>
        <translation>你将用来存放新版 .qcourse 文件的网址。可不填。</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Exam mode</source>
        <translation>考试模式</translation>
    </message>
    <message>
        <source>The navmesh is damaged or cut short. Bake it again.</source>
        <translation>导航网格已损坏或不完整。请重新烘焙。</translation>
    </message>
    <message>
        <source>This is not a Quadrangle navmesh.</source>
        <translation>这不是 Quadrangle 导航网格。</translation>
    </message>
    <message>
        <source>The navmesh was baked by a newer Quadrangle (format %1).</source>
        <translation>此导航网格由更新版本的 Quadrangle 烘焙（格式 %1）。</translation>
    </message>
    <message>
        <source>A link ends off the navmesh, at %1, and is not used.</source>
        <translation>某个连接的端点 %1 不在导航网格上，因此未使用该连接。</translation>
    </message>
    <message>
        <source>The spawn point at %1 is not on the navmesh. Is it in the air, or inside a closed solid?</source>
        <translation>位于 %1 的出生点不在导航网格上。它是否悬空，或位于封闭实体内部？</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已去过</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>No studios yet</source>
        <translation>暂无工作室</translation>
    </message>
    <message>
        <source>Studios visited: %1 of %2</source>
        <translation>去过的工作室：%1 / %2</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation>已完成步骤：%1 / %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>%1 层</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>所有楼层</translation>
    </message>
    <message>
        <source>This college has no studios yet.</source>
        <translation>此学院还没有工作室。</translation>
    </message>
    <message>
        <source> Floor %1  ·  %2</source>
        <translation> %1 层  ·  %2</translation>
    </message>
    <message>
        <source>Walk the corridor of floor %1</source>
        <translation>逛逛 %1 层的走廊</translation>
    </message>
    <message>
        <source>Press Backspace to return to the map.</source>
        <translation>按 Backspace 返回地图。</translation>
    </message>
    <message>
        <source>Click a studio to go in, or walk the corridor.</source>
        <translation>点击工作室进入，或逛逛走廊。</translation>
    </message>
    <message>
        <source>Choose a floor, or click a studio to go in.</source>
        <translation>选择楼层，或点击工作室进入。</translation>
    </message>
    <message>
        <source>Press %1, or walk in, to enter “%2”.</source>
        <translation>按 %1 或直接走进去，即可进入“%2”。</translation>
    </message>
    <message>
        <source>Press %1 to watch the trailer.</source>
        <translation>按 %1 观看宣传片。</translation>
    </message>
    <message>
        <source>Press %1 to choose another floor.</source>
        <translation>按 %1 选择其他楼层。</translation>
    </message>
    <message>
        <source>Trailer: %1</source>
        <translation>宣传片：%1</translation>
    </message>
    <message>
        <source>Watch the trailer</source>
        <translation>观看宣传片</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Colleges and studios</source>
        <translation>学院和工作室</translation>
    </message>
    <message>
        <source>Choose a studio from the list.</source>
        <translation>从列表中选择一间工作室。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>你好！</translation>
    </message>
    <message>
        <source>See my tasks</source>
        <translation>查看我的任务</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>再见。</translation>
    </message>
    <message>
        <source>This campus has no colleges yet.</source>
        <translation>此校园还没有学院。</translation>
    </message>
    <message>
        <source>Click a college to go in, or choose with the arrow keys and Enter. Drag to look around.</source>
        <translation>点击学院进入，或用方向键和 Enter 选择。拖动可环顾四周。</translation>
    </message>
    <message>
        <source>Map of this place</source>
        <translation>此处的地图</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Campus</source>
        <translation>校园</translation>
    </message>
    <message>
        <source>“%1” has no file attached.</source>
        <translation>“%1”没有附加文件。</translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>There is no scene with the id %1.</source>
        <translation>没有 ID 为 %1 的场景。</translation>
    </message>
    <message>
        <source>The project has no scenes.</source>
        <translation>项目中没有场景。</translation>
    </message>
    <message>
        <source>%1 Nobody can walk here until the scene is baked.</source>
        <translation>%1 烘焙场景后才能在此行走。</translation>
    </message>
    <message>
        <source>This computer lacks OpenGL 3.3, so here is the list view. It earns the same credit.</source>
        <translation>本机不支持 OpenGL 3.3，已改用列表视图。学习成绩同样有效。</translation>
    </message>
    <message>
        <source>Walk forwards</source>
        <translation>向前走</translation>
    </message>
    <message>
        <source>Walk left</source>
        <translation>向左走</translation>
    </message>
    <message>
        <source>Walk back</source>
        <translation>向后走</translation>
    </message>
    <message>
        <source>Walk right</source>
        <translation>向右走</translation>
    </message>
    <message>
        <source>Open or talk</source>
        <translation>打开或交谈</translation>
    </message>
    <message>
        <source>Near or far view</source>
        <translation>切换远近视角</translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation>去哪儿？</translation>
    </message>
    <message>
        <source>Show the keys</source>
        <translation>显示按键</translation>
    </message>
    <message>
        <source>The graphics driver drew nothing.</source>
        <translation>显卡驱动未绘制出任何内容。</translation>
    </message>
    <message>
        <source>The project has no file with the id %1.</source>
        <translation>项目中没有 ID 为 %1 的文件。</translation>
    </message>
    <message>
        <source>Its first page cannot be drawn.</source>
        <translation>无法绘制其第一页。</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按一个键</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Your avatar</source>
        <translation>你的形象</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>画质</translation>
    </message>
    <message>
        <source>Show the frame rate</source>
        <translation>显示帧率</translation>
    </message>
    <message>
        <source>List view</source>
        <translation>列表视图</translation>
    </message>
    <message>
        <source>The list view has the whole course without 3D, and earns the same credit.</source>
        <translation>列表视图不使用 3D，但包含全部课程内容，学习成绩同样有效。</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Use the standard keys</source>
        <translation>恢复默认按键</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>无障碍</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Walk; or click the floor</source>
        <translation>行走；也可点击地面</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Look round; scroll to zoom</source>
        <translation>环顾四周；滚动可缩放</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Choose your avatar</source>
        <translation>选择你的形象</translation>
    </message>
    <message>
        <source>Welcome to Quadrangle</source>
        <translation>欢迎使用 Quadrangle</translation>
    </message>
    <message>
        <source>Quadrangle Player</source>
        <translation>Quadrangle 播放器</translation>
    </message>
    <message>
        <source>Open a course file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>网址</translation>
    </message>
    <message>
        <source>Or paste its web address</source>
        <translation>或粘贴课程网址</translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation>继续学习</translation>
    </message>
    <message>
        <source>Open a course</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Quadrangle courses (*.qcourse *.quadrangle)</source>
        <translation>Quadrangle 课程 (*.qcourse *.quadrangle)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Press %1 to open “%2”.</source>
        <translation>按 %1 打开“%2”。</translation>
    </message>
    <message>
        <source>Click a reply, or press its number.</source>
        <translation>点击一条回复，或按对应的数字键。</translation>
    </message>
    <message>
        <source>Press %1 to talk to %2.</source>
        <translation>按 %1 与 %2 交谈。</translation>
    </message>
    <message>
        <source>Tick all that are right.</source>
        <translation>请勾选所有正确选项。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>输入数字</translation>
    </message>
    <message>
        <source>Your teacher reads this code; it is not run. Esc, then Tab, leaves the box.</source>
        <translation>代码由老师批阅，不会运行。先按 Esc 再按 Tab 可离开输入框。</translation>
    </message>
    <message>
        <source>Your teacher marks this answer.</source>
        <translation>此题由老师评分。</translation>
    </message>
    <message>
        <source>Only the first %L1 characters are kept.</source>
        <translation>只保留前 %L1 个字符。</translation>
    </message>
    <message>
        <source>True</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>False</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星级：%1 / 3</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待完成</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>已获得</translation>
    </message>
    <message>
        <source>Not yet earned</source>
        <translation>尚未获得</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Best: %1%</source>
        <translation>最高：%1%</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已作答</translation>
    </message>
    <message>
        <source>partly right</source>
        <translation>部分正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Points: %1 of %2 (%3%).</source>
        <translation>得分：%1 / %2（%3%）。</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) left.</source>
        <translation>
            <numerusform>还可作答 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Attempt %1 of %2.</source>
        <translation>第 %1 次作答，共 %2 次。</translation>
    </message>
    <message>
        <source>As a guest, your answers are not kept.</source>
        <translation>访客的答案不会保留。</translation>
    </message>
    <message>
        <source>Your answers are saved as you go.</source>
        <translation>你的答案会随时自动保存。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>There are no questions here yet.</source>
        <translation>这里还没有题目。</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>分值：%1</translation>
    </message>
    <message>
        <source>This question has changed since you answered it. Your answer was: %1</source>
        <translation>你作答之后，此题有过改动。你当时的答案是：%1</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>回答正确。</translation>
    </message>
    <message>
        <source>Partly right. Points: %1</source>
        <translation>部分正确。得分：%1</translation>
    </message>
    <message>
        <source>Not right.</source>
        <translation>回答错误。</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>正确答案：%1</translation>
    </message>
    <message>
        <source>Not answered yet: %1</source>
        <translation>尚未作答：%1</translation>
    </message>
    <message>
        <source>Search your notes</source>
        <translation>搜索笔记</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Write a note. Markdown works here: **bold**, *italic*, `code` and lists.</source>
        <translation>写点笔记吧。此处支持 Markdown：**粗体**、*斜体*、`代码` 和列表。</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新建笔记</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export your notes</source>
        <translation>导出笔记</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Plan of the floor</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>靠后</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Another trip</source>
        <translation>换一段路</translation>
    </message>
    <message>
        <source>Click the floor to move the start.</source>
        <translation>点击地面以移动起点。</translation>
    </message>
    <message>
        <source>Click the floor to move the goal.</source>
        <translation>点击地面以移动目标点。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>White, the shortest: %L1 m</source>
        <translation>白色，最短路径：%L1 m</translation>
    </message>
    <message>
        <source>Orange, A* and the funnel: %L1 m</source>
        <translation>橙色，A* 加漏斗：%L1 m</translation>
    </message>
    <message>
        <source>Pink, centre to centre: %L1 m</source>
        <translation>粉色，中心连线：%L1 m</translation>
    </message>
    <message>
        <source>Green, on a grid: %L1 m</source>
        <translation>绿色，栅格路径：%L1 m</translation>
    </message>
    <message>
        <source>A* looked at %1 polygons. On a %2 m grid it looked at %3 cells.</source>
        <translation>A* 检查了 %1 个多边形；在 %2 m 的栅格上则检查了 %3 个单元格。</translation>
    </message>
    <message>
        <source>The goal cannot be reached.</source>
        <translation>无法到达目标点。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密码</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Type the same password twice.</source>
        <translation>两次输入的密码必须一致。</translation>
    </message>
    <message>
        <source>The password has been changed.</source>
        <translation>密码已更改。</translation>
    </message>
    <message>
        <source>This is a scratch profile. Nothing is kept when you stop.</source>
        <translation>这是临时档案，停止后不会保留任何内容。</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Hand in your results…</source>
        <translation>提交成绩…</translation>
    </message>
    <message>
        <source>Saves one file for your teacher. Your notes are not in it.</source>
        <translation>保存一个文件交给老师，其中不含你的笔记。</translation>
    </message>
    <message>
        <source>Save your results</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Quadrangle results (*.qresult)</source>
        <translation>Quadrangle 成绩 (*.qresult)</translation>
    </message>
    <message>
        <source>Carry your profile…</source>
        <translation>带走档案…</translation>
    </message>
    <message>
        <source>Saves a file to open when you sign in on another computer.</source>
        <translation>保存一个文件，在其他电脑上登录时打开即可。</translation>
    </message>
    <message>
        <source>Save your profile</source>
        <translation>保存档案</translation>
    </message>
    <message>
        <source>Quadrangle profiles (*.qprofile)</source>
        <translation>Quadrangle 档案 (*.qprofile)</translation>
    </message>
    <message>
        <source>Password…</source>
        <translation>密码…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>This course has no achievements.</source>
        <translation>此课程没有成就。</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>已看完</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>the book has been</comment>
        <translation>已读完</translation>
    </message>
    <message>
        <source>%1% seen</source>
        <translation>已看 %1%</translation>
    </message>
    <message>
        <source>Open a book beside it</source>
        <translation>在旁边打开图书</translation>
    </message>
    <message>
        <source>No book</source>
        <translation>不打开图书</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>欢迎回来</translation>
    </message>
    <message>
        <source>Carry on where you were</source>
        <translation>从上次的位置继续</translation>
    </message>
    <message>
        <source>Your progress was damaged</source>
        <translation>你的进度文件已损坏</translation>
    </message>
    <message>
        <source>The damaged file has been set aside as %1</source>
        <translation>损坏的文件已另存为 %1</translation>
    </message>
    <message>
        <source>Restore the last backup</source>
        <translation>恢复最近的备份</translation>
    </message>
    <message>
        <source>There is no backup to restore.</source>
        <translation>没有可恢复的备份。</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Student id</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Look round as a guest</source>
        <translation>以访客身份参观</translation>
    </message>
    <message>
        <source>Bring a profile from another computer…</source>
        <translation>导入其他电脑上的档案…</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>打开档案</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>正在登录…</translation>
    </message>
    <message>
        <source>Your progress is kept on this computer, under your student id.</source>
        <translation>你的进度按学号保存在本机上。</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Step through A* and the funnel on this floor.</source>
        <translation>在此地面上逐步查看 A* 和漏斗算法。</translation>
    </message>
    <message>
        <source>Search the books</source>
        <translation>搜索图书</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>There are no exercises on this computer.</source>
        <translation>这台电脑上没有练习。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>There is nothing here yet.</source>
        <translation>这里还没有内容。</translation>
    </message>
    <message>
        <source>No book matches.</source>
        <translation>没有匹配的图书。</translation>
    </message>
    <message>
        <source>%1 again, to reach %2%</source>
        <translation>再来一次：%1，争取达到 %2%</translation>
    </message>
    <message>
        <source>%1 has a task for you</source>
        <translation>%1 有任务要交给你</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Achievement: %1</source>
        <translation>获得成就：%1</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>接下来</translation>
    </message>
    <message>
        <source>Take me there</source>
        <translation>带我过去</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Late: it was due on %1</source>
        <translation>已逾期：截止日期为 %1</translation>
    </message>
    <message>
        <source>Due on %1</source>
        <translation>%1 截止</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选做</translation>
    </message>
    <message>
        <source>Task taken</source>
        <translation>已领取任务</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可领取</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>搁置</translation>
    </message>
    <message>
        <source>There is no new task.</source>
        <translation>没有新任务。</translation>
    </message>
    <message>
        <source>Tasks that you take appear here.</source>
        <translation>你领取的任务会显示在这里。</translation>
    </message>
    <message>
        <source>Tasks that you finish appear here.</source>
        <translation>你完成的任务会显示在这里。</translation>
    </message>
    <message>
        <source>Take this task</source>
        <translation>领取任务</translation>
    </message>
    <message>
        <source>Get it from %1</source>
        <translation>找 %1 领取</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>成绩单</translation>
    </message>
    <message>
        <source>Pass mark: %1%</source>
        <translation>及格线：%1%</translation>
    </message>
    <message>
        <source>Steps in any order</source>
        <translation>步骤不限顺序</translation>
    </message>
    <message>
        <source>Finish “%1” first.</source>
        <translation>请先完成“%1”。</translation>
    </message>
    <message>
        <source>Task centre</source>
        <translation>任务中心</translation>
    </message>
    <message>
        <source>Task finished!</source>
        <translation>任务完成！</translation>
    </message>
    <message>
        <source>Finished, but not passed</source>
        <translation>已完成，但未及格</translation>
    </message>
    <message>
        <source>An update is ready</source>
        <translation>有可用更新</translation>
    </message>
    <message>
        <source>Version %1 of this course is out, and you have version %2. It is a download of up to %3. You keep your progress.</source>
        <translation>此课程已发布版本 %1，你当前的版本是 %2。最多需下载 %3。你的进度会保留。</translation>
    </message>
    <message>
        <source>Update now</source>
        <translation>立即更新</translation>
    </message>
    <message>
        <source>The update failed, and your course is as it was. %1</source>
        <translation>更新失败，你的课程保持原样。%1</translation>
    </message>
    <message>
        <source>Press %1 to leave.</source>
        <translation>按 %1 离开。</translation>
    </message>
    <message>
        <source>Follow the arrows to “%1”.</source>
        <translation>跟随箭头前往“%1”。</translation>
    </message>
    <message>
        <source>Click the floor or use %1 to walk.</source>
        <translation>点击地面或用 %1 行走。</translation>
    </message>
    <message>
        <source>There is no way to “%1” from here.</source>
        <translation>从这里无法到达“%1”。</translation>
    </message>
    <message>
        <source>Leave for the corridor</source>
        <translation>返回走廊</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this computer&apos;s graphics driver does not offer. Update the driver; on Linux, installing Mesa (libgl1-mesa-dri) is enough.</source>
        <translation>3D 视图需要 OpenGL 3.3，但本机的显卡驱动不支持。请更新驱动；在 Linux 上，安装 Mesa（libgl1-mesa-dri）即可。</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>巡逻点 %1</translation>
    </message>
    <message>
        <source>The walking areas have more than %1 different costs.</source>
        <translation>通行区的不同代价值超过了 %1 种。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>A cell height of %1 m is too coarse for a body %2 m tall. %3 m would work.</source>
        <translation>单元格高度 %1 m 对于 %2 m 的身体高度来说太粗略。可设为 %3 m。</translation>
    </message>
    <message>
        <source>The highest step must be less than the body height. %1 m would work.</source>
        <translation>最大台阶高度必须小于身体高度。可设为 %1 m。</translation>
    </message>
    <message>
        <source>The scene has more than the limit of %1 solid triangles.</source>
        <translation>场景超出了 %1 个实体三角形的上限。</translation>
    </message>
    <message>
        <source>Baking</source>
        <translation>正在烘焙</translation>
    </message>
    <message>
        <source>there is nothing solid to walk on. Place a room or a floor first.</source>
        <translation>没有可供行走的实体。请先放置房间或地板。</translation>
    </message>
    <message>
        <source>every level face points down. Flip the model&apos;s normals, or check its up axis.</source>
        <translation>所有水平面都朝下。请翻转模型的法线，或检查其向上轴。</translation>
    </message>
    <message>
        <source>every face is steeper than %1°. Check the model&apos;s up axis, or raise the steepest slope.</source>
        <translation>所有面的坡度都超过 %1°。请检查模型的向上轴，或提高最大坡度。</translation>
    </message>
    <message>
        <source>The scene measures %1 × %2 m.</source>
        <translation>场景尺寸为 %1 × %2 m。</translation>
    </message>
    <message>
        <source>no floor is wide enough for a body radius of %1 m. %2 If that is too small, check the model&apos;s units.</source>
        <translation>没有足够宽的地面能容纳 %1 m 的身体半径。%2如果这个尺寸过小，请检查模型的单位。</translation>
    </message>
    <message>
        <source>The navmesh is empty: %1</source>
        <translation>导航网格为空：%1</translation>
    </message>
    <message>
        <source>too low: people need %1 m of headroom</source>
        <translation>太低：通过需要 %1 m 的净高</translation>
    </message>
    <message>
        <source>a step higher than %1 m</source>
        <translation>台阶高于 %1 m</translation>
    </message>
    <message>
        <source>a slope steeper than %1°</source>
        <translation>坡度超过 %1°</translation>
    </message>
    <message>
        <source>a walking area that nobody may enter</source>
        <translation>有禁止进入的通行区</translation>
    </message>
    <message>
        <source>a wall or a drop with no way through</source>
        <translation>有无法通过的墙或落差</translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation>在“%1”中：%2</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>It already exists and is not an empty folder. Choose another name.</source>
        <translation>它已存在，且不是空文件夹。请换一个名称。</translation>
    </message>
    <message>
        <source>It is open in another editor on this computer.</source>
        <translation>它已在本机的另一个编辑器中打开。</translation>
    </message>
    <message>
        <source>It is open on the computer “%1”. If that is no longer so, delete %2.</source>
        <translation>它已在电脑“%1”上打开。如果那边已经关闭，请删除 %2。</translation>
    </message>
    <message>
        <source>There are no options. Start each with a letter, like “A. Rome”.</source>
        <translation>没有选项。每个选项请以字母开头，例如“A. 罗马”。</translation>
    </message>
    <message>
        <source>No line like “ANSWER: A” follows the options.</source>
        <translation>选项后面缺少“ANSWER: A”这样的行。</translation>
    </message>
    <message>
        <source>The answer “%1” is not one of the options.</source>
        <translation>答案“%1”不在选项之中。</translation>
    </message>
    <message>
        <source>This is taken as the file&apos;s title, and left out.</source>
        <translation>此内容被视为文件标题，已略去。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 named meshes or empties.</source>
        <translation>模型中已命名的网格或空物体超出了 %1 个的上限。</translation>
    </message>
    <message>
        <source>An empty is impossibly far away.</source>
        <translation>某个空物体的位置远得不合理。</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not a model (%1).</source>
        <translation>文件已损坏、不完整，或不是模型（%1）。</translation>
    </message>
    <message>
        <source>The material file “%1” is missing, so the model is plain grey.</source>
        <translation>缺少材质文件“%1”，模型将显示为纯灰色。</translation>
    </message>
    <message>
        <source>The file holds no faces.</source>
        <translation>文件中没有任何面。</translation>
    </message>
    <message>
        <source>The file has too many mistakes to be a question bank. %1</source>
        <translation>文件中错误太多，无法作为题库。%1</translation>
    </message>
    <message>
        <source>A question can have at most %1 answers.</source>
        <translation>一道题最多只能有 %1 个答案。</translation>
    </message>
    <message>
        <source>The points must be from 0 to 1000.</source>
        <translation>分值必须在 0 到 1000 之间。</translation>
    </message>
    <message>
        <source>%1 The question is left out.</source>
        <translation>%1已略去此题。</translation>
    </message>
    <message>
        <source>The file has more than %1 questions. Split it before line %2.</source>
        <translation>文件中的题目超过了 %1 道。请在第 %2 行之前拆分。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>The question has no text.</source>
        <translation>题目没有题干。</translation>
    </message>
    <message>
        <source>A pair has nothing after its arrow.</source>
        <translation>某组配对的箭头后面没有内容。</translation>
    </message>
    <message>
        <source>Matching needs at least two pairs, written like “Italy -&gt; Rome”.</source>
        <translation>配对题至少需要两组配对，写法如“意大利 -&gt; 罗马”。</translation>
    </message>
    <message>
        <source>A choice needs at least two options.</source>
        <translation>选择题至少需要两个选项。</translation>
    </message>
    <message>
        <source>An answer has no text.</source>
        <translation>某个答案没有内容。</translation>
    </message>
    <message>
        <source>No answer is marked as right.</source>
        <translation>没有答案被标为正确。</translation>
    </message>
    <message>
        <source>No questions were found. GIFT has answers in braces, Aiken has lines like “ANSWER: A”, and a table needs a row of headings with “Question” and “Answer”.</source>
        <translation>未找到题目。GIFT 的答案写在花括号中，Aiken 需要“ANSWER: A”这样的行，表格则需要含有“题目”和“答案”的表头行。</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings. Put text that holds “%1” in quotation marks.</source>
        <translation>此行的单元格比表头多。含有“%1”的文本请用英文双引号括起。</translation>
    </message>
    <message>
        <source>The type “%1” is not known. Use single, multiple, true-false, short, numeric, matching, essay, code or description.</source>
        <translation>无法识别题型“%1”。请使用 single、multiple、true-false、short、numeric、matching、essay、code 或 description。</translation>
    </message>
    <message>
        <source>There is no answer. For an open question, write “essay” in a column headed “Type”.</source>
        <translation>没有答案。如果是问答题，请在表头为“题型”的列中填写“essay”。</translation>
    </message>
    <message>
        <source>The answer “%1” is neither true nor false.</source>
        <translation>答案“%1”既不表示正确，也不表示错误。</translation>
    </message>
    <message>
        <source>“%1” has no arrow (-&gt;) to its match.</source>
        <translation>“%1”缺少指向配对项的箭头（-&gt;）。</translation>
    </message>
    <message>
        <source>The teacher marks this question, so its answer is not kept.</source>
        <translation>此题由老师评分，因此不保留答案。</translation>
    </message>
    <message>
        <source>The column “%1” is not used.</source>
        <translation>未使用“%1”列。</translation>
    </message>
    <message>
        <source>Each answer must start with = or ~, but “%1” does not.</source>
        <translation>每个答案都必须以 = 或 ~ 开头，但“%1”不是。</translation>
    </message>
    <message>
        <source>The title is not closed with “::”.</source>
        <translation>标题缺少结尾的“::”。</translation>
    </message>
    <message>
        <source>The answers are not closed with “}”.</source>
        <translation>答案缺少结尾的“}”。</translation>
    </message>
    <message>
        <source>There is a “}” without a “{” before it.</source>
        <translation>“}”前面没有对应的“{”。</translation>
    </message>
    <message>
        <source>There is more than one pair of braces. Write \{ and \} for braces that are text.</source>
        <translation>花括号不止一对。作为文本的花括号请写成 \{ 和 \}。</translation>
    </message>
    <message>
        <source>A weight must be from -100% to 100%.</source>
        <translation>权重必须在 -100% 到 100% 之间。</translation>
    </message>
    <message>
        <source>Several options are right, but students choose one. To let them tick several, write each like ~%50%.</source>
        <translation>有多个正确选项，但学生只能选一个。要允许多选，请将每项写成 ~%50% 的形式。</translation>
    </message>
    <message>
        <source>The converter %1 cannot be started: %2.</source>
        <translation>无法启动转换器 %1：%2。</translation>
    </message>
    <message>
        <source>Reading it took longer than the limit of %1 seconds.</source>
        <translation>读取时间超出了 %1 秒的上限。</translation>
    </message>
    <message>
        <source>The file is damaged, or needs too much memory: the converter gave up on it.</source>
        <translation>文件已损坏或所需内存过多，转换器已停止处理。</translation>
    </message>
    <message>
        <source>Blender&apos;s own files cannot be read. In Blender, choose File &gt; Export &gt; glTF 2.0.</source>
        <translation>无法读取 Blender 自有格式的文件。请在 Blender 中选择“文件 &gt; 导出 &gt; glTF 2.0”。</translation>
    </message>
    <message>
        <source>This is not a kind of model that can be imported. Use one of: %1.</source>
        <translation>无法导入这种模型。请使用以下格式之一：%1。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>No question could be read as %1. %2</source>
        <translation>按 %1 格式未能读出任何题目。%2</translation>
    </message>
    <message>
        <source>The file holds no questions.</source>
        <translation>文件中没有题目。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>“%1” in “%2” has no target to follow.</source>
        <translation>“%2”中的“%1”没有跟随目标。</translation>
    </message>
    <message>
        <source>Follow the student</source>
        <translation>跟随学生</translation>
    </message>
    <message>
        <source>Make it 3 m</source>
        <translation>设为 3 m</translation>
    </message>
    <message>
        <source>Make it twice that</source>
        <translation>设为其两倍</translation>
    </message>
    <message>
        <source>The patrol zone of “%1” in “%2” has fewer than three corners.</source>
        <translation>“%2”中“%1”的巡逻区不足三个角点。</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>A reply to “%1” in “%2” leads to a line that is gone.</source>
        <translation>“%2”中对“%1”的某条回复指向已删除的台词。</translation>
    </message>
    <message>
        <source>End the talk there</source>
        <translation>在此结束对话</translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” has no zone to be entered.</source>
        <translation>“%2”中“%1”的反应 %3 未指定要进入的区域。</translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” waits for a line that the dialogue lacks.</source>
        <translation>“%2”中“%1”的反应 %3 在等待对话中不存在的台词。</translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” has no place to go to.</source>
        <translation>“%2”中“%1”的反应 %3 未指定要前往的地点。</translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” has no sound to play.</source>
        <translation>“%2”中“%1”的反应 %3 未指定要播放的声音。</translation>
    </message>
    <message>
        <source>The navmesh file of “%1” is damaged, and must be baked again.</source>
        <translation>“%1”的导航网格文件已损坏，必须重新烘焙。</translation>
    </message>
    <message>
        <source>“%1” has not been baked yet.</source>
        <translation>“%1”尚未烘焙。</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>正在检查项目</translation>
    </message>
    <message>
        <source>“%1” is over budget and may be slow. %2: %3 of %4.</source>
        <translation>“%1”超出性能预算，可能会卡顿。%2：%3，预算为 %4。</translation>
    </message>
    <message>
        <source>“%1” lists an exercise that no longer exists.</source>
        <translation>“%1”列出的某个练习已不存在。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Question %1 of “%2” has no text.</source>
        <translation>“%2”的第 %1 题没有题干。</translation>
    </message>
    <message>
        <source>Question %1 of “%2” needs at least two pairs, and a match in each.</source>
        <translation>“%2”的第 %1 题至少需要两组配对，且每组都要有配对项。</translation>
    </message>
    <message>
        <source>Question %1 of “%2” needs at least two options.</source>
        <translation>“%2”的第 %1 题至少需要两个选项。</translation>
    </message>
    <message>
        <source>Question %1 of “%2” has an empty answer.</source>
        <translation>“%2”的第 %1 题有空白答案。</translation>
    </message>
    <message>
        <source>No answer to question %1 of “%2” earns full credit.</source>
        <translation>“%2”的第 %1 题没有能得满分的答案。</translation>
    </message>
    <message>
        <source>The exercise “%1” has no questions.</source>
        <translation>练习“%1”没有题目。</translation>
    </message>
    <message>
        <source>The exercise “%1” is on no practice table, so students cannot open it.</source>
        <translation>练习“%1”不在任何练习桌上，学生无法打开。</translation>
    </message>
    <message>
        <source>Put it in “%1”</source>
        <translation>放入“%1”</translation>
    </message>
    <message>
        <source>The exercise in step %1 of “%2” is on no practice table.</source>
        <translation>“%2”第 %1 步的练习不在任何练习桌上。</translation>
    </message>
    <message>
        <source>Step %1 of “%2” is about nothing, or about something that no longer exists.</source>
        <translation>“%2”的第 %1 步未指定内容，或指定的内容已不存在。</translation>
    </message>
    <message>
        <source>The book in step %1 of “%2” has no file attached.</source>
        <translation>“%2”第 %1 步的图书没有附加文件。</translation>
    </message>
    <message>
        <source>The person in step %1 of “%2” has nothing to say. Add a line of dialogue.</source>
        <translation>“%2”第 %1 步的人物没有台词。请添加一句台词。</translation>
    </message>
    <message>
        <source>“%1” has a pass mark, but no automatically marked exercise to earn it in.</source>
        <translation>“%1”设有及格线，却没有可得分的自动评分练习。</translation>
    </message>
    <message>
        <source>The pass mark of “%1” is %2%, but the best answers earn only %3%.</source>
        <translation>“%1”的及格线为 %2%，但最佳答案也只能得到 %3%。</translation>
    </message>
    <message>
        <source>Lower it</source>
        <translation>降低及格线</translation>
    </message>
    <message>
        <source>“%1” has no required step, so it is finished as soon as it is taken.</source>
        <translation>“%1”没有必做步骤，一领取就会完成。</translation>
    </message>
    <message>
        <source>Nobody gives the task “%1”. Place a receptionist, or tick “Gives tasks” on a character.</source>
        <translation>没有人发布任务“%1”。请放置接待员，或为某个角色勾选“发布任务”。</translation>
    </message>
    <message>
        <source>“%1” waits for a task that no longer exists.</source>
        <translation>“%1”的某个前置任务已不存在。</translation>
    </message>
    <message>
        <source>The prerequisites go round in a circle, so nobody can start: %1</source>
        <translation>前置任务构成了循环，谁都无法开始：%1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>The export that was here held another course, “%1”. Students&apos; progress in that one does not carry over.</source>
        <translation>此处原先导出的是另一门课程“%1”。学生在那门课程中的进度不会沿用。</translation>
    </message>
    <message>
        <source>Exported to %1: %2, of which the course is %3.</source>
        <translation>已导出到 %1：共 %2，其中课程占 %3。</translation>
    </message>
    <message>
        <source>Exported to %1: %2, or %3 unpacked.</source>
        <translation>已导出到 %1：共 %2，解压后为 %3。</translation>
    </message>
    <message>
        <source>Models: %1 before compression, %2 after.</source>
        <translation>模型：压缩前 %1，压缩后 %2。</translation>
    </message>
    <message>
        <source>Campus and navmeshes</source>
        <translation>校园和导航网格</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>PDFs</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Player and libraries</source>
        <translation>播放器和运行库</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Guide, credits and licences</source>
        <translation>指南、署名和许可协议</translation>
    </message>
    <message>
        <source>The update address “%1” must begin with https:// or http://.</source>
        <translation>更新地址“%1”必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>The update address holds a user name or a password, which every student could read.</source>
        <translation>更新地址中含有用户名或密码，所有学生都能看到。</translation>
    </message>
    <message>
        <source>It uses %1, which is outside the project folder. Import the model again if that file is meant to be handed out.</source>
        <translation>它使用了项目文件夹之外的 %1。如果要一并分发该文件，请重新导入模型。</translation>
    </message>
    <message>
        <source>Copying media</source>
        <translation>正在复制媒体文件</translation>
    </message>
    <message>
        <source>“%1” cannot be baked.</source>
        <translation>无法烘焙“%1”。</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1，版本 %2</translation>
    </message>
    <message>
        <source>To start, run “play” in this folder: double-click it, or type ./play in a terminal. Nothing is installed, and the folder may be on a read-only disk. You need Linux with OpenGL 3.3.</source>
        <translation>运行此文件夹中的“play”即可开始：双击它，或在终端中输入 ./play。无需安装，文件夹也可以放在只读磁盘上。需要支持 OpenGL 3.3 的 Linux 系统。</translation>
    </message>
    <message>
        <source>Click a college on the map, then a studio. Walk with W, A, S and D or the arrow keys, or click the floor. E uses what is in front of you, Backspace goes back, and F11 fills the screen.</source>
        <translation>在地图上点击学院，再点击工作室。用 W、A、S、D 或方向键行走，也可以点击地面。按 E 使用面前的物品，按 Backspace 返回，按 F11 全屏。</translation>
    </message>
    <message>
        <source>Your progress is kept in your own account on this computer, not in this folder. You can replace the folder with a newer version of the course and carry on.</source>
        <translation>你的进度保存在本机你自己的账户中，而不在此文件夹里。用新版课程替换此文件夹后，仍可继续学习。</translation>
    </message>
    <message>
        <source>The course does not use the network.</source>
        <translation>此课程不使用网络。</translation>
    </message>
    <message>
        <source>When it starts, the player looks for a newer version at %1 and asks before downloading it. It makes no other use of the network, and works without it.</source>
        <translation>播放器启动时会到 %1 检查新版本，下载前会先询问你。除此之外不使用网络，离线也能运行。</translation>
    </message>
    <message>
        <source>The course names no makers for its files.</source>
        <translation>此课程未注明文件的作者。</translation>
    </message>
    <message>
        <source>The course names no makers for its other files.</source>
        <translation>此课程未注明其余文件的作者。</translation>
    </message>
    <message>
        <source>Credits for %1</source>
        <translation>%1 的署名清单</translation>
    </message>
    <message>
        <source>The player and its built-in models are part of Quadrangle; see licences/quadrangle.txt.</source>
        <translation>播放器及其内置模型是 Quadrangle 的一部分，详见 licences/quadrangle.txt。</translation>
    </message>
    <message>
        <source>It is a folder, not a file. Choose another name.</source>
        <translation>这是文件夹，不是文件。请换一个名称。</translation>
    </message>
    <message>
        <source>The file is not an earlier export, so it is left alone. Choose another name.</source>
        <translation>此文件不是先前导出的，因此未作改动。请换一个名称。</translation>
    </message>
    <message>
        <source>It is a file, not a folder. Choose another name.</source>
        <translation>这是文件，不是文件夹。请换一个名称。</translation>
    </message>
    <message>
        <source>The folder is not an earlier export, so it is left alone. Choose a new or empty folder.</source>
        <translation>此文件夹不是先前导出的，因此未作改动。请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>“%1” has been added to this earlier export, and would be lost. Move it, or choose another folder.</source>
        <translation>先前导出的文件夹中新增了“%1”，继续导出会使其丢失。请将它移走，或另选文件夹。</translation>
    </message>
    <message>
        <source>The project itself is inside this folder.</source>
        <translation>项目本身就在此文件夹中。</translation>
    </message>
    <message>
        <source>Its folder cannot be written: %1.</source>
        <translation>无法写入所在的文件夹：%1。</translation>
    </message>
    <message>
        <source>The folder cannot be replaced. Is it in use?</source>
        <translation>无法替换此文件夹。它是否正被占用？</translation>
    </message>
    <message>
        <source>The player needs the library %1, which is not installed.</source>
        <translation>播放器需要运行库 %1，但该库未安装。</translation>
    </message>
    <message>
        <source>The player&apos;s libraries cannot be listed. Is ldd installed?</source>
        <translation>无法列出播放器的运行库。是否已安装 ldd？</translation>
    </message>
    <message>
        <source>The exported player needs this file, but it is not installed.</source>
        <translation>导出的播放器需要此文件，但它未安装。</translation>
    </message>
    <message>
        <source>The notice in %1 covers this too.</source>
        <translation>%1 中的声明同样适用于此项。</translation>
    </message>
    <message>
        <source>Copying the player</source>
        <translation>正在复制播放器</translation>
    </message>
    <message>
        <source>The file cannot be made executable on this disk.</source>
        <translation>无法在此磁盘上将文件设为可执行。</translation>
    </message>
    <message>
        <source>Simulated student</source>
        <translation>模拟学生</translation>
    </message>
    <message>
        <source>Playing “%1”</source>
        <translation>正在试做“%1”</translation>
    </message>
    <message>
        <source>It waits for “%1”.</source>
        <translation>需要先完成“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot be finished. %2</source>
        <translation>“%1”无法完成。%2</translation>
    </message>
    <message>
        <source>Nobody gives it.</source>
        <translation>没有人发布此任务。</translation>
    </message>
    <message>
        <source>The best answers earn %1%, and the pass mark is %2%.</source>
        <translation>最佳答案可得 %1%，而及格线为 %2%。</translation>
    </message>
    <message>
        <source>This step does not count when it is done: %1</source>
        <translation>此步骤完成后未被计入：%1</translation>
    </message>
    <message>
        <source>There is nowhere to do this step: %1</source>
        <translation>没有地方可以完成此步骤：%1</translation>
    </message>
    <message>
        <source>An answer by the simulated student.</source>
        <translation>模拟学生的答案。</translation>
    </message>
    <message>
        <source>Walking round “%1”</source>
        <translation>正在走访“%1”</translation>
    </message>
    <message>
        <source>“%1” in “%2” cannot be reached step-free.</source>
        <translation>“%2”中的“%1”没有无障碍路线可达。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>It is a link to a file outside the project folder. Import that file instead.</source>
        <translation>这是指向项目文件夹之外某个文件的链接。请改为导入该文件。</translation>
    </message>
    <message>
        <source>The college “%1” has no anchor on the map, so students cannot enter it.</source>
        <translation>学院“%1”在地图上没有锚点，学生无法进入。</translation>
    </message>
    <message>
        <source>Give it a plot</source>
        <translation>分配地块</translation>
    </message>
    <message>
        <source>“%1” has no place in the floor model of “%2”, so it is only in the directory.</source>
        <translation>“%1”在“%2”的楼层模型中没有位置，因此只出现在楼层索引中。</translation>
    </message>
    <message>
        <source>The colleges “%1” and “%2” overlap.</source>
        <translation>学院“%1”和“%2”相互重叠。</translation>
    </message>
    <message>
        <source>“%1” belongs to no college on a map, so students cannot enter it.</source>
        <translation>“%1”不属于地图上的任何学院，学生无法进入。</translation>
    </message>
    <message>
        <source>“%1” cannot be entered from the map.</source>
        <translation>无法从地图进入“%1”。</translation>
    </message>
    <message>
        <source>“%1” has no floor to walk on.</source>
        <translation>“%1”没有可行走的地面。</translation>
    </message>
    <message>
        <source>Students cannot walk to “%1” in “%2”.</source>
        <translation>学生无法走到“%2”中的“%1”。</translation>
    </message>
    <message>
        <source>“%1” has nothing to say.</source>
        <translation>“%1”没有台词。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Megabytes of textures</source>
        <translation>纹理（MB）</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Starter: an island, a college and a room</source>
        <translation>入门：一座岛、一所学院和一个房间</translation>
    </message>
    <message>
        <source>Sample: a finished campus to explore</source>
        <translation>示例：一座可供探索的完整校园</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Computer lab</source>
        <translation>计算机房</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图书馆</translation>
    </message>
    <message>
        <source>Seminar room</source>
        <translation>研讨室</translation>
    </message>
    <message>
        <source>The link “%1” in “%2” ends off the navmesh, and is not used.</source>
        <translation>“%2”中的连接“%1”有端点不在导航网格上，因此未使用。</translation>
    </message>
    <message>
        <source>“%1” in “%2” is off the navmesh.</source>
        <translation>“%2”中的“%1”不在导航网格上。</translation>
    </message>
    <message>
        <source>Move it onto the floor</source>
        <translation>移到地面上</translation>
    </message>
    <message>
        <source>“%1” has no spawn point, so students start anywhere on its largest floor.</source>
        <translation>“%1”没有出生点，学生将出现在最大一片地面上的任意位置。</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>添加一个</translation>
    </message>
    <message>
        <source>The patrol zone of “%1” in “%2” holds no floor that it can reach.</source>
        <translation>“%2”中“%1”的巡逻区内没有它能到达的地面。</translation>
    </message>
    <message>
        <source>Patrol point %3 of “%1” in “%2” cannot be reached.</source>
        <translation>“%2”中“%1”的巡逻点 %3 无法到达。</translation>
    </message>
    <message>
        <source>Patrol point %3 of “%1” in “%2” is off the navmesh.</source>
        <translation>“%2”中“%1”的巡逻点 %3 不在导航网格上。</translation>
    </message>
    <message>
        <source>Move it within reach</source>
        <translation>移到可到达处</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>stop %1</source>
        <translation>停止 %1</translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation>触发 %1</translation>
    </message>
    <message>
        <source>max follow %1</source>
        <translation>最大跟随 %1</translation>
    </message>
    <message>
        <source>Click the floor to add patrol points in the order they are visited. Esc finishes.</source>
        <translation>按巡逻顺序点击地面以添加巡逻点。按 Esc 完成。</translation>
    </message>
    <message>
        <source>Add a patrol point</source>
        <translation>添加巡逻点</translation>
    </message>
    <message>
        <source>Drag across the floor to mark where the character wanders. Esc stops.</source>
        <translation>在地面上拖动，标出角色随意走动的范围。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Drag across the floor to mark an area that is blocked, avoided or for staff only. Esc stops.</source>
        <translation>在地面上拖动，标出禁止进入、尽量避开或仅限教职工的区域。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Drag across the floor to mark a zone for characters&apos; reactions: one to enter, or to go to. Esc stops.</source>
        <translation>在地面上拖动，标出用于角色反应的区域：进入时触发，或作为目的地。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Drag across the floor to mark where the camera should turn to a view of your choice. Esc stops.</source>
        <translation>在地面上拖动，标出镜头要转到指定视角的区域。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Drag from one floor to another to join them by a lift or a jump. Esc stops.</source>
        <translation>从一处地面拖到另一处，用电梯或跳跃将两者连接。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Draw a patrol zone</source>
        <translation>绘制巡逻区</translation>
    </message>
    <message>
        <source>Draw a link</source>
        <translation>绘制连接</translation>
    </message>
    <message>
        <source>Draw a walking area</source>
        <translation>绘制通行区</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Click the floor where the path starts.</source>
        <translation>点击地面，指定路径的起点。</translation>
    </message>
    <message>
        <source>Drag the start or the goal. Click elsewhere to begin a new path.</source>
        <translation>拖动起点或目标点。点击别处可开始新路径。</translation>
    </message>
    <message>
        <source>Now click the goal.</source>
        <translation>现在点击目标点。</translation>
    </message>
    <message>
        <source>Model missing</source>
        <translation>模型缺失</translation>
    </message>
    <message>
        <source>Draw a room</source>
        <translation>绘制房间</translation>
    </message>
    <message>
        <source>Drag a rectangle for a room, or click its corners one by one. Esc stops.</source>
        <translation>拖出矩形作为房间，或逐个点击墙角。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Drag a box for the character to wander in, or click the corners of any shape. Esc stops.</source>
        <translation>拖出矩形作为角色走动的范围，或逐个点击角点画出任意形状。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Click the next corner. Click the first to close the room, or press Enter for walls alone.</source>
        <translation>点击下一个墙角。点击第一个墙角可闭合房间，按 Enter 则只建墙。</translation>
    </message>
    <message>
        <source>Click the next corner. Click the first, or press Enter, to finish.</source>
        <translation>点击下一个角点。点击第一个角点或按 Enter 完成。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Doors and windows go into walls drawn with Room. Draw one first.</source>
        <translation>门窗只能装在用“房间”工具绘制的墙上。请先绘制房间。</translation>
    </message>
    <message>
        <source>Click a wall, or the floor beside it, to put a door there. Esc stops.</source>
        <translation>点击墙壁或墙边的地面，在该处装门。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Click a wall, or the floor beside it, to put a window there. Esc stops.</source>
        <translation>点击墙壁或墙边的地面，在该处装窗。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Add a door</source>
        <translation>添加门</translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation>添加窗</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Click to place “%1”. R turns it; hold Shift to place several. Esc stops.</source>
        <translation>点击放置“%1”。按 R 旋转；按住 Shift 可连续放置。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置 %1</translation>
    </message>
    <message>
        <source>Move a point of %1</source>
        <translation>移动 %1 的点</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>移除点</translation>
    </message>
    <message>
        <source>Click to select, or Shift-drag a box. Drag to turn the view, right-drag to slide it, scroll to zoom.</source>
        <translation>点击选择，或按住 Shift 拖动框选。拖动旋转视图，右键拖动平移，滚动缩放。</translation>
    </message>
    <message>
        <source>This is locked. Unlock it in the list of objects to move it.</source>
        <translation>此对象已锁定。要移动它，请先在对象列表中解锁。</translation>
    </message>
    <message>
        <source>Drag a ring to turn about it. Hold Ctrl for steps of 15°.</source>
        <translation>拖动圆环绕其轴旋转。按住 Ctrl 以 15° 为步长。</translation>
    </message>
    <message>
        <source>Drag an arm to stretch, or the middle ■ to the right to enlarge.</source>
        <translation>拖动轴柄可拉伸，向右拖动中间的 ■ 可放大。</translation>
    </message>
    <message>
        <source>Drag a white corner, a door or a window; drag + to add a corner; double-click one to remove it.</source>
        <translation>拖动白色角点、门或窗；拖动 + 可添加角点；双击可移除。</translation>
    </message>
    <message>
        <source>Drag the college to move it, or onto another college to swap the two. R turns it by 45°.</source>
        <translation>拖动学院可移动，拖到另一所学院上可互换位置。按 R 旋转 45°。</translation>
    </message>
    <message>
        <source>Drag a green point to move it; drag + to insert one; double-click one to remove it.</source>
        <translation>拖动绿点可移动；拖动 + 可插入点；双击可移除。</translation>
    </message>
    <message>
        <source>Drag it or an arrow to move, the round arrow to turn. R turns it by 45°. Shift-click adds to the selection.</source>
        <translation>拖动对象或箭头可移动，拖动弧形箭头可旋转。按 R 旋转 45°。按住 Shift 点击可加选。</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Drag the student, or click the floor to send them there. Click a character to see its route. Esc stops.</source>
        <translation>拖动学生，或点击地面让学生走过去。点击角色可查看其路线。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Scatter trees</source>
        <translation>散布树木</translation>
    </message>
    <message>
        <source>Draw a path</source>
        <translation>绘制小路</translation>
    </message>
    <message>
        <source>Paint the island</source>
        <translation>涂绘岛屿</translation>
    </message>
    <message>
        <source>Shape the island</source>
        <translation>塑造岛屿</translation>
    </message>
    <message>
        <source>Drag over the island to raise it.</source>
        <translation>在岛上拖动以抬高地面。</translation>
    </message>
    <message>
        <source>Drag over the island to lower it.</source>
        <translation>在岛上拖动以降低地面。</translation>
    </message>
    <message>
        <source>Drag to level the ground to the height where you began.</source>
        <translation>拖动以将地面整平到起始处的高度。</translation>
    </message>
    <message>
        <source>Drag to smooth the ground.</source>
        <translation>拖动以平滑地面。</translation>
    </message>
    <message>
        <source>Drag to paint the ground.</source>
        <translation>拖动以涂绘地面。</translation>
    </message>
    <message>
        <source>Drag to rub out paint, and any path that the brush&apos;s middle crosses.</source>
        <translation>拖动以擦除涂色，以及笔刷中心经过的小路。</translation>
    </message>
    <message>
        <source>Drag across the island to lay a path.</source>
        <translation>在岛上拖动以铺设小路。</translation>
    </message>
    <message>
        <source>Drag to scatter trees. They keep clear of buildings and paths.</source>
        <translation>拖动以散布树木。树木会避开建筑和小路。</translation>
    </message>
    <message>
        <source>%1 Alt-drag turns the view. Esc stops.</source>
        <translation>%1按住 Alt 拖动可旋转视图。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>旋转 %1</translation>
    </message>
    <message>
        <source>Lift %1</source>
        <translation>升降 %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>Move a studio</source>
        <translation>移动工作室</translation>
    </message>
    <message>
        <source>Add map</source>
        <translation>添加地图</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>添加地图</translation>
    </message>
    <message>
        <source>Add studio</source>
        <translation>添加工作室</translation>
    </message>
    <message>
        <source>Empty studio</source>
        <translation>空白工作室</translation>
    </message>
    <message>
        <source>Add a studio</source>
        <translation>添加工作室</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Remove what is chosen in this list</source>
        <translation>移除列表中的所选项</translation>
    </message>
    <message>
        <source>Close. The Help menu brings it back.</source>
        <translation>关闭。可从“帮助”菜单重新打开。</translation>
    </message>
    <message>
        <source>Place something</source>
        <translation>放置物品</translation>
    </message>
    <message>
        <source>See where people can walk</source>
        <translation>查看可行走范围</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Type a command, a studio or something to place</source>
        <translation>输入命令、工作室或要放置的物品</translation>
    </message>
    <message>
        <source>Nothing matches “%1”. Try fewer words; some commands need a selection.</source>
        <translation>没有与“%1”匹配的结果。请减少关键词；有些命令需要先选中对象。</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>导入题目</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>If the letters look wrong, choose the encoding:</source>
        <translation>如果出现乱码，请选择编码：</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Achievements are counted from what students really do. They see them under their name.</source>
        <translation>成就根据学生的实际学习情况统计。学生可在自己的名字下查看。</translation>
    </message>
    <message>
        <source>Add the standard nine</source>
        <translation>添加九个标准成就</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Add an exercise</source>
        <translation>添加练习</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>添加题目</translation>
    </message>
    <message>
        <source>Import a question bank…</source>
        <translation>导入题库…</translation>
    </message>
    <message>
        <source>On these practice tables</source>
        <translation>放在这些练习桌上</translation>
    </message>
    <message>
        <source>Place a practice table in a studio first.</source>
        <translation>请先在工作室中放置练习桌。</translation>
    </message>
    <message>
        <source>Move an exercise</source>
        <translation>移动练习</translation>
    </message>
    <message>
        <source>Export as GIFT…</source>
        <translation>导出为 GIFT…</translation>
    </message>
    <message>
        <source>As students see it</source>
        <translation>学生视角</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Send a simulated student</source>
        <translation>派出模拟学生</translation>
    </message>
    <message>
        <source>A simulated student walks to every receptionist and station, watches, reads, answers from the key, and tries to finish every task. Export does the same.</source>
        <translation>模拟学生会走到每位接待员和每个学习点，观看、阅读、按标准答案作答，并尝试完成所有任务。导出时也会这样验证。</translation>
    </message>
    <message>
        <source>The project has changed since.</source>
        <translation>此后项目有过改动。</translation>
    </message>
    <message>
        <source>Tasks finished: %1 of %2. Estimated study time: %3.</source>
        <translation>已完成任务：%1 / %2。预计学习时间：%3。</translation>
    </message>
    <message>
        <source>Add a task</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>A task is a list of steps: watch, read, practise, talk to someone, visit a place. Students take tasks from a receptionist.</source>
        <translation>任务由一系列步骤组成：观看、阅读、练习、与人交谈、参观地点。学生从接待员处领取任务。</translation>
    </message>
    <message>
        <source>Play from this task</source>
        <translation>从此任务播放</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation>与 %1 互换</translation>
    </message>
    <message>
        <source>Swap colleges</source>
        <translation>互换学院</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>撤销 %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做 %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>剪切 %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Turn right by 45°</source>
        <translation>向右旋转 45°</translation>
    </message>
    <message>
        <source>Turn left by 45°</source>
        <translation>向左旋转 45°</translation>
    </message>
    <message>
        <source>Swap two colleges…</source>
        <translation>互换两所学院…</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>靠左</translation>
    </message>
    <message>
        <source>Middle, left to right</source>
        <translation>左右居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>靠右</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>靠下</translation>
    </message>
    <message>
        <source>Middle, bottom to top</source>
        <translation>上下居中</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>靠上</translation>
    </message>
    <message>
        <source>Middle, back to front</source>
        <translation>前后居中</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>靠前</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Bottom to top</source>
        <translation>从下到上</translation>
    </message>
    <message>
        <source>Back to front</source>
        <translation>从后到前</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消分组</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>Hide while editing</source>
        <translation>编辑时隐藏</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Import models…</source>
        <translation>导入模型…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从此处播放</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>课程(&amp;C)</translation>
    </message>
    <message>
        <source>Tasks and exercises…</source>
        <translation>任务和练习…</translation>
    </message>
    <message>
        <source>See the campus as a student does (F5)</source>
        <translation>以学生视角体验校园 (F5)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>查找命令…</translation>
    </message>
    <message>
        <source>Show the first steps</source>
        <translation>显示入门步骤</translation>
    </message>
    <message>
        <source>About Quadrangle</source>
        <translation>关于 Quadrangle</translation>
    </message>
    <message>
        <source>Quadrangle %1, under the MIT licence.
Graphics: %2</source>
        <translation>Quadrangle %1，采用 MIT 许可协议。
图形：%2</translation>
    </message>
    <message>
        <source>Parts of the project are not understood</source>
        <translation>项目中有部分内容无法识别</translation>
    </message>
    <message>
        <source>As opened. Click any step to go back to it.</source>
        <translation>打开时的状态。点击任一步骤即可回到该步。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Navmesh</source>
        <translation>导航网格</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>This is what students see. Nothing you do here changes the project.</source>
        <translation>这是学生看到的画面。你在这里的操作不会改动项目。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Media files</source>
        <translation>媒体文件</translation>
    </message>
    <message>
        <source>Select what the file is for, then choose it in the Inspector: a video or a PDF on a bookshelf or a practice table, a picture on a poster or a sign, a sound on a character.</source>
        <translation>先选中要使用该文件的对象，再在检查器中选择文件：视频或 PDF 用于书架或练习桌，图片用于海报或标牌，声音用于角色。</translation>
    </message>
    <message>
        <source>Getting ready to play</source>
        <translation>正在准备播放</translation>
    </message>
    <message>
        <source>The course uses no files of its own, so there is nobody to credit.</source>
        <translation>此课程未使用自带文件，无需署名。</translation>
    </message>
    <message>
        <source>Who made each file, and on what terms. Students get this list.</source>
        <translation>每个文件的作者及使用条款。学生会得到这份清单。</translation>
    </message>
    <message>
        <source>Folder with a player</source>
        <translation>含播放器的文件夹</translation>
    </message>
    <message>
        <source>Course file (.qcourse)</source>
        <translation>课程文件 (.qcourse)</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>版本信息</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>The course alone, for an installed player or a web server.</source>
        <translation>仅含课程，供已安装的播放器使用，或放到 Web 服务器上。</translation>
    </message>
    <message>
        <source>Raise the version</source>
        <translation>提高版本号</translation>
    </message>
    <message>
        <source>Say where to export to.</source>
        <translation>请指定导出位置。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message numerus="yes">
        <source>The Problems panel has %n more warning(s).</source>
        <translation>
            <numerusform>“问题”面板中还有 %n 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>Y (up)</source>
        <translation>Y（向上）</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>As designed</source>
        <translation>原始设计</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Change an answer</source>
        <translation>修改答案</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>The share of the points that this answer earns</source>
        <translation>此答案所得分数占本题分值的比例</translation>
    </message>
    <message>
        <source>You mark this in the Gradebook.</source>
        <translation>此题由你在成绩册中评分。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Tick the right one.</source>
        <translation>勾选正确的一项。</translation>
    </message>
    <message>
        <source>Tick the right ones. They share the points, and a wrong tick cancels a right one.</source>
        <translation>勾选所有正确项。各项平分分值，错选一项会抵消一个正确项。</translation>
    </message>
    <message>
        <source>Leave the left side empty to add a wrong match.</source>
        <translation>左侧留空可添加干扰项。</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>添加答案</translation>
    </message>
    <message>
        <source>Any task</source>
        <translation>任意任务</translation>
    </message>
    <message>
        <source>First attach one to a bookshelf</source>
        <translation>请先附加到书架</translation>
    </message>
    <message>
        <source>Any receptionist</source>
        <translation>任意接待员</translation>
    </message>
    <message>
        <source>Anywhere in it</source>
        <translation>其中任意位置</translation>
    </message>
    <message>
        <source>Write exercises under Course in the toolbar.</source>
        <translation>请在工具栏的“课程”中编写练习。</translation>
    </message>
    <message>
        <source>There is no other task.</source>
        <translation>没有其他任务。</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>巡逻点 %1</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>小路 %1</translation>
    </message>
    <message>
        <source>Reply: %1</source>
        <translation>回复：%1</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>做得好</translation>
    </message>
    <message>
        <source>Thank you.</source>
        <translation>谢谢。</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>添加台词</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add an achievement</source>
        <translation>添加成就</translation>
    </message>
    <message>
        <source>Add a reply to this line</source>
        <translation>为这句台词添加回复</translation>
    </message>
    <message>
        <source>Add a reaction</source>
        <translation>添加反应</translation>
    </message>
    <message>
        <source>Clear the zone</source>
        <translation>清除区域</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Its own patrol zone</source>
        <translation>自己的巡逻区</translation>
    </message>
    <message>
        <source>The student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>The talk ends</source>
        <translation>对话结束</translation>
    </message>
    <message>
        <source>Use the designed colours</source>
        <translation>使用原始配色</translation>
    </message>
    <message>
        <source>Reset colours</source>
        <translation>重置颜色</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动推测</translation>
    </message>
    <message>
        <source>Import models</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Applying the settings</source>
        <translation>正在应用设置</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Import %1 of %2</source>
        <translation>导入 %1 个（共 %2 个）</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>The model cannot be imported</source>
        <translation>无法导入模型</translation>
    </message>
    <message>
        <source>That is an unusual size. Check the units.</source>
        <translation>尺寸不太寻常，请检查单位。</translation>
    </message>
    <message>
        <source>Props under %1 triangles keep a full room smooth on older computers. If you will place many of these, try less detail.</source>
        <translation>道具少于 %1 个三角形时，即使摆满房间，旧电脑也能流畅运行。如果要大量放置，请尝试降低细节。</translation>
    </message>
    <message>
        <source>Locate the textures…</source>
        <translation>查找纹理…</translation>
    </message>
    <message>
        <source>Choose the folder with the textures</source>
        <translation>选择纹理所在的文件夹</translation>
    </message>
    <message>
        <source>Centimetres (÷ 100)</source>
        <translation>厘米（÷ 100）</translation>
    </message>
    <message>
        <source>Millimetres (÷ 1,000)</source>
        <translation>毫米（÷ 1,000）</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>10 times larger</source>
        <translation>放大到 10 倍</translation>
    </message>
    <message>
        <source>100 times larger</source>
        <translation>放大到 100 倍</translation>
    </message>
    <message>
        <source>Keep every triangle</source>
        <translation>保留所有三角形</translation>
    </message>
    <message>
        <source>Simplify to a half</source>
        <translation>简化到一半</translation>
    </message>
    <message>
        <source>Simplify to a quarter</source>
        <translation>简化到四分之一</translation>
    </message>
    <message>
        <source>Simplify to a tenth</source>
        <translation>简化到十分之一</translation>
    </message>
    <message>
        <source>Simplify as far as it goes</source>
        <translation>尽可能简化</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Becomes, when placed</source>
        <translation>放置后成为</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>%1 m wide, %2 m high, %3 m deep</source>
        <translation>宽 %1 m，高 %2 m，深 %3 m</translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation>网格（%1）</translation>
    </message>
    <message>
        <source>Empties (%1)</source>
        <translation>空物体（%1）</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>楼层模型</translation>
    </message>
    <message>
        <source>What students see inside. In a model of your own, each studio stands at one of its empties.</source>
        <translation>学生在学院内部看到的样子。使用你自己的模型时，每间工作室位于模型的一个空物体处。</translation>
    </message>
    <message>
        <source>Made from its studios</source>
        <translation>根据工作室生成</translation>
    </message>
    <message>
        <source>College here</source>
        <translation>此处的学院</translation>
    </message>
    <message>
        <source>Choosing a college that stands elsewhere swaps the two.</source>
        <translation>选择位于别处的学院时，两者会互换位置。</translation>
    </message>
    <message>
        <source>Fit the building to its plot</source>
        <translation>使建筑适合地块大小</translation>
    </message>
    <message>
        <source>Fit the building</source>
        <translation>适配建筑</translation>
    </message>
    <message>
        <source>Put a new college here</source>
        <translation>在此新建学院</translation>
    </message>
    <message>
        <source>Add a college</source>
        <translation>添加学院</translation>
    </message>
    <message>
        <source>Use a preset</source>
        <translation>使用预设</translation>
    </message>
    <message>
        <source>Follows “%1” in its model until you move it yourself.</source>
        <translation>在你手动移动之前，它会跟随模型中的“%1”。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>The empty in the college&apos;s floor model at which the studio stands.</source>
        <translation>工作室在学院楼层模型中所处的空物体。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Select something in the scene to edit it here.</source>
        <translation>在场景中选择对象，即可在此编辑。</translation>
    </message>
    <message>
        <source>Not step-free</source>
        <translation>无障碍路线不通</translation>
    </message>
    <message>
        <source>A wheelchair user cannot reach “%1”.</source>
        <translation>轮椅使用者无法到达“%1”。</translation>
    </message>
    <message>
        <source>For a wheelchair: %1</source>
        <translation>轮椅通行：%1</translation>
    </message>
    <message>
        <source>Looking for tight doorways</source>
        <translation>正在查找狭窄门口</translation>
    </message>
    <message>
        <source>Too low</source>
        <translation>太低</translation>
    </message>
    <message>
        <source>Too narrow</source>
        <translation>太窄</translation>
    </message>
    <message>
        <source>“%1” is still empty. Choose Room and drag a rectangle to begin.</source>
        <translation>“%1”还是空的。请先选择“房间”并拖出矩形。</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>正在复制 %1</translation>
    </message>
    <message>
        <source>This cannot be attached</source>
        <translation>无法附加</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>附加 %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>%1. Right-click for its import settings.</source>
        <translation>%1。右键点击可查看导入设置。</translation>
    </message>
    <message>
        <source>No models have been imported yet. Press “Import models…” to add your own.</source>
        <translation>尚未导入模型。点击“导入模型…”添加你自己的模型。</translation>
    </message>
    <message>
        <source>Nothing matches “%1”. Try another word, or import a model of your own.</source>
        <translation>没有与“%1”匹配的结果。请换个词试试，或导入你自己的模型。</translation>
    </message>
    <message>
        <source>Import settings…</source>
        <translation>导入设置…</translation>
    </message>
    <message>
        <source>Re-import</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>Remove from the project</source>
        <translation>从项目中移除</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Export the navmesh as OBJ…</source>
        <translation>将导航网格导出为 OBJ…</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>门户边</translation>
    </message>
    <message>
        <source>Tight doorways</source>
        <translation>狭窄门口</translation>
    </message>
    <message>
        <source>Who walks here</source>
        <translation>行走者</translation>
    </message>
    <message>
        <source>Indoor preset</source>
        <translation>室内预设</translation>
    </message>
    <message>
        <source>Outdoor preset</source>
        <translation>室外预设</translation>
    </message>
    <message>
        <source>%1 m² can be walked on, in %2 polygons. The navmesh follows your edits.</source>
        <translation>可行走面积 %1 m²，共 %2 个多边形。导航网格会随你的编辑更新。</translation>
    </message>
    <message>
        <source>Press Bake in the toolbar to see where people can walk.</source>
        <translation>点击工具栏中的“烘焙”，查看可行走范围。</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>正在烘焙…</translation>
    </message>
    <message>
        <source>There is no navmesh.</source>
        <translation>没有导航网格。</translation>
    </message>
    <message>
        <source>Export the navmesh</source>
        <translation>导出导航网格</translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation>Wavefront OBJ (*.obj)</translation>
    </message>
    <message>
        <source>The navmesh cannot be exported</source>
        <translation>无法导出导航网格</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>没有叫这个名称的对象。</translation>
    </message>
    <message>
        <source>What you place in the scene is listed here.</source>
        <translation>你放入场景的对象会列在这里。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Walking at %1 m/s</source>
        <translation>按 %1 m/s 的步行速度计算</translation>
    </message>
    <message>
        <source>How many nodes the search expanded</source>
        <translation>搜索所扩展的节点数</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短路径</translation>
    </message>
    <message>
        <source>Exact any-angle search (Polyanya). This is how people walk.</source>
        <translation>精确的任意角度搜索（Polyanya）。人物就按这种路径行走。</translation>
    </message>
    <message>
        <source>A*&apos;s corridor, pulled tight.</source>
        <translation>在 A* 的通道内拉紧的路径。</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>中心连线</translation>
    </message>
    <message>
        <source>A*&apos;s corridor, joined centre to centre.</source>
        <translation>沿 A* 的通道依次连接各多边形的中心。</translation>
    </message>
    <message>
        <source>Grid A*</source>
        <translation>栅格 A*</translation>
    </message>
    <message>
        <source>A* over a square grid on the same floor.</source>
        <translation>在同一地面的正方形栅格上运行 A*。</translation>
    </message>
    <message>
        <source>Show the finished paths</source>
        <translation>显示最终路径</translation>
    </message>
    <message>
        <source>A*: finding the corridor</source>
        <translation>A*：寻找通道</translation>
    </message>
    <message>
        <source>Funnel: pulling it tight</source>
        <translation>漏斗：拉紧路径</translation>
    </message>
    <message>
        <source>Step forwards</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步演示</translation>
    </message>
    <message>
        <source>no way</source>
        <translation>无路可达</translation>
    </message>
    <message>
        <source>The start is not on the navmesh.</source>
        <translation>起点不在导航网格上。</translation>
    </message>
    <message>
        <source>The goal is not on the navmesh.</source>
        <translation>目标点不在导航网格上。</translation>
    </message>
    <message>
        <source>Likely cause: %1.</source>
        <translation>可能的原因：%1。</translation>
    </message>
    <message>
        <source>Nearest approach</source>
        <translation>最近可达处</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>可能的原因</translation>
    </message>
    <message>
        <source>The project cannot be opened</source>
        <translation>无法打开项目</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>My campus</source>
        <translation>我的校园</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>保存位置</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Create in</source>
        <translation>创建位置</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起始模板</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Quadrangle projects (*.quadrangle)</source>
        <translation>Quadrangle 项目 (*.quadrangle)</translation>
    </message>
    <message>
        <source>The project is in use</source>
        <translation>项目正在使用中</translation>
    </message>
    <message>
        <source>You can look at it here, and save your changes as a copy.</source>
        <translation>你可以在这里查看，并将更改另存为副本。</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>恢复未保存的内容</translation>
    </message>
    <message>
        <source>The editor stopped before the changes to “%1” were saved. Recover them?</source>
        <translation>编辑器在保存对“%1”的更改之前就已退出。要恢复这些更改吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自动保存失败。%1</translation>
    </message>
    <message>
        <source>The project changed on disk</source>
        <translation>磁盘上的项目已更改</translation>
    </message>
    <message>
        <source>Another program has changed it. Save over that change? It is kept as a backup.</source>
        <translation>其他程序更改了此项目。要覆盖该更改吗？被覆盖的版本会保留为备份。</translation>
    </message>
    <message>
        <source>The project cannot be saved</source>
        <translation>无法保存项目</translation>
    </message>
    <message>
        <source>The earlier file is unchanged, and your changes are still here.</source>
        <translation>原文件未受影响，你的更改也还在。</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Before the save of %1</source>
        <translation>%1 保存之前的版本</translation>
    </message>
    <message>
        <source>The backup cannot be opened</source>
        <translation>无法打开备份</translation>
    </message>
    <message>
        <source>Each save keeps the version before it</source>
        <translation>每次保存都会保留上一个版本</translation>
    </message>
    <message>
        <source>Another program has changed it. Load that version? Undo brings this one back.</source>
        <translation>其他程序更改了此项目。要加载那个版本吗？撤销即可回到当前版本。</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Checking the project…</source>
        <translation>正在检查项目…</translation>
    </message>
    <message>
        <source>No problems. Press Play to try the campus as a student.</source>
        <translation>没有问题。点击“播放”，以学生身份体验校园。</translation>
    </message>
    <message>
        <source>A scene beyond these budgets may be slow on students&apos; computers.</source>
        <translation>超出这些预算的场景，在学生的电脑上可能会卡顿。</translation>
    </message>
    <message>
        <source>Some models cannot be shown</source>
        <translation>部分模型无法显示</translation>
    </message>
    <message>
        <source>Loading models…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Begin with “Add map” or “Add studio”, on the left.</source>
        <translation>从左侧的“添加地图”或“添加工作室”开始。</translation>
    </message>
    <message>
        <source>Choose Room in the toolbar, then drag a rectangle here.</source>
        <translation>在工具栏中选择“房间”，然后在这里拖出矩形。</translation>
    </message>
    <message>
        <source>Main events</source>
        <translation>主要事件</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>所有事件</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Step a tenth of a second</source>
        <translation>前进 0.1 秒</translation>
    </message>
    <message>
        <source>Finish a task</source>
        <translation>完成任务</translation>
    </message>
    <message>
        <source>Tries the reactions that wait for a task to finish.</source>
        <translation>测试等待任务完成的反应。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>There is no navmesh; see Problems.</source>
        <translation>没有导航网格，请查看“问题”面板。</translation>
    </message>
    <message>
        <source>Open a studio and press Simulate to watch its characters and their events.</source>
        <translation>打开工作室并点击“模拟”，即可观察其中的角色及其事件。</translation>
    </message>
    <message>
        <source>%1 s   %2   %3</source>
        <translation>%1 秒   %2   %3</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>笔刷大小</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙地</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>泥土</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石地</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>花丛</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪地</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域工具</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select and move things (Esc)</source>
        <translation>选择并移动对象 (Esc)</translation>
    </message>
    <message>
        <source>Place a college on the map</source>
        <translation>在地图上放置学院</translation>
    </message>
    <message>
        <source>Grow an island</source>
        <translation>生成岛屿</translation>
    </message>
    <message>
        <source>Grow an island, or give yours another coast</source>
        <translation>生成岛屿，或为现有岛屿换一条海岸线</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>抬高</translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation>抬高地面</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation>降低地面</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>整平</translation>
    </message>
    <message>
        <source>Level the ground</source>
        <translation>整平地面</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation>平滑地面</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂绘</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>涂绘地面</translation>
    </message>
    <message>
        <source>Lay a footpath</source>
        <translation>铺设小路</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Rub out paint and paths</source>
        <translation>擦除涂色和小路</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>Draw a room, or walls</source>
        <translation>绘制房间或墙</translation>
    </message>
    <message>
        <source>Put a door into a wall</source>
        <translation>在墙上装门</translation>
    </message>
    <message>
        <source>Put a window into a wall</source>
        <translation>在墙上装窗</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>出生点</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>书架</translation>
    </message>
    <message>
        <source>Place a bookshelf for videos and PDFs</source>
        <translation>放置用于存放视频和 PDF 的书架</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>练习桌</translation>
    </message>
    <message>
        <source>Place a practice table for PDFs and videos</source>
        <translation>放置用于存放 PDF 和视频的练习桌</translation>
    </message>
    <message>
        <source>Place a character</source>
        <translation>放置角色</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Click patrol points for the selected character</source>
        <translation>点击为所选角色添加巡逻点</translation>
    </message>
    <message>
        <source>Draw a patrol zone for the selected character</source>
        <translation>为所选角色绘制巡逻区</translation>
    </message>
    <message>
        <source>Camera zones, trigger zones, walking areas and links</source>
        <translation>镜头区、触发区、通行区和连接</translation>
    </message>
    <message>
        <source>Drag a zone in which the student&apos;s camera turns</source>
        <translation>拖出一个区域，学生进入后镜头会转向</translation>
    </message>
    <message>
        <source>Drag a zone for characters to react to</source>
        <translation>拖出一个区域，用于触发角色的反应</translation>
    </message>
    <message>
        <source>Bake the navmesh and show where people can walk (Ctrl+B)</source>
        <translation>烘焙导航网格并显示可行走范围 (Ctrl+B)</translation>
    </message>
    <message>
        <source>Click two points to compare paths between them</source>
        <translation>点击两个点，对比它们之间的路径</translation>
    </message>
    <message>
        <source>Drag an area that is blocked, avoided or for staff only</source>
        <translation>拖出禁止进入、尽量避开或仅限教职工的区域</translation>
    </message>
    <message>
        <source>Drag a lift or a jump between two floors</source>
        <translation>在两处地面之间拖出电梯或跳跃连接</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Watch the characters here, with a stand-in student (F6)</source>
        <translation>用学生替身观察这里的角色 (F6)</translation>
    </message>
    <message>
        <source>1.8 m</source>
        <translation>1.8 m</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>To the grid</source>
        <translation>吸附到栅格</translation>
    </message>
    <message>
        <source>To angles of 15°</source>
        <translation>按 15° 吸附</translation>
    </message>
    <message>
        <source>To floors and walls</source>
        <translation>吸附到地面和墙壁</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>聚焦所选对象</translation>
    </message>
    <message>
        <source>In perspective</source>
        <translation>透视图</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视图</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>正视图</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>Fly: drag to look, W A S D Q E to move</source>
        <translation>飞行：拖动环顾，W A S D Q E 移动</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>栅格</translation>
    </message>
    <message>
        <source>Characters&apos; ranges</source>
        <translation>角色的作用范围</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Starter campus</source>
        <translation>入门校园</translation>
    </message>
    <message>
        <source>Projects that you open are listed here.</source>
        <translation>你打开过的项目会列在这里。</translation>
    </message>
    <message>
        <source>Has unsaved work to recover</source>
        <translation>有未保存的内容可恢复</translation>
    </message>
    <message>
        <source>Explore the sample</source>
        <translation>探索示例</translation>
    </message>
    <message>
        <source>Build a campus that your students can walk into.</source>
        <translation>建一座学生能走进去的校园。</translation>
    </message>
    <message>
        <source>Or start at once, and name it later</source>
        <translation>或者直接开始，稍后再命名</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Builds 3D campuses.</source>
        <translation>创建 3D 校园。</translation>
    </message>
    <message>
        <source>A project&apos;s folder or file.</source>
        <translation>项目的文件夹或文件。</translation>
    </message>
    <message>
        <source>Opens your own copy of the sample.</source>
        <translation>打开你自己的示例副本。</translation>
    </message>
    <message>
        <source>Name one project.</source>
        <translation>请只指定一个项目。</translation>
    </message>
    <message>
        <source>There is no display, so the editor cannot open. The command line works without one: see quadrangle --help.</source>
        <translation>没有可用的显示环境，无法打开编辑器。命令行无需显示环境即可使用，请参阅 quadrangle --help。</translation>
    </message>
    <message>
        <source>--quality must be one of: auto, low, medium, high.</source>
        <translation>--quality 必须是以下值之一：auto、low、medium、high。</translation>
    </message>
    <message>
        <source>--size must be from 480x360 to 8192x8192.</source>
        <translation>--size 必须在 480x360 到 8192x8192 之间。</translation>
    </message>
    <message>
        <source>Name the project to play.</source>
        <translation>请指定要播放的项目。</translation>
    </message>
    <message>
        <source>Plays a Quadrangle course.</source>
        <translation>播放 Quadrangle 课程。</translation>
    </message>
    <message>
        <source>A .qcourse file, its web address, or a project. An exported player opens its own course.</source>
        <translation>.qcourse 文件、其网址或项目。导出的播放器会打开自带的课程。</translation>
    </message>
    <message>
        <source>Starts in this scene instead of on the map.</source>
        <translation>从此场景而不是地图开始。</translation>
    </message>
    <message>
        <source>Saves a picture of the scene and exits.</source>
        <translation>保存场景截图后退出。</translation>
    </message>
    <message>
        <source>auto, low, medium or high. The default is auto, or high for a screenshot.</source>
        <translation>auto、low、medium 或 high。默认为 auto，截图时默认为 high。</translation>
    </message>
    <message>
        <source>The size of the window or the picture.</source>
        <translation>窗口或截图的尺寸。</translation>
    </message>
    <message>
        <source>Draws every scene, opens every PDF and video, prints the result as JSON and exits.</source>
        <translation>绘制每个场景，打开每个 PDF 和视频，以 JSON 格式输出结果后退出。</translation>
    </message>
    <message>
        <source>Accepted with --self-test, which always prints JSON.</source>
        <translation>可与 --self-test 一起使用，后者始终输出 JSON。</translation>
    </message>
    <message>
        <source>There is no display to draw on. Without a desktop, start it through xvfb-run.</source>
        <translation>没有可供绘制的显示环境。如果没有桌面，请通过 xvfb-run 启动。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>Position</source>
        <comment>in a video</comment>
        <translation>播放进度</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a video</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Draw one with Zones in the toolbar.</source>
        <translation>用工具栏中的“区域工具”绘制一个。</translation>
    </message>
    <message>
        <source>Job title</source>
        <translation>头衔</translation>
    </message>
    <message>
        <source>Choose Route above the view, then click the floor.</source>
        <translation>选择视图上方的“路线”，然后点击地面。</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>地板颜色</translation>
    </message>
    <message>
        <source>Footpaths</source>
        <translation>小路</translation>
    </message>
    <message>
        <source>Off the mark</source>
        <translation>迈出第一步</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册（英文）</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) a second</source>
        <translation>
            <numerusform>每秒 %n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Open your course, or drop its file here.</source>
        <translation>打开你的课程，或把课程文件拖到这里。</translation>
    </message>
    <message>
        <source>right</source>
        <comment>correct</comment>
        <translation>正确</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Goal</source>
        <comment>of a path</comment>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a student</comment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Step back</source>
        <comment>leave a shelf or a table</comment>
        <translation>离开</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>未解锁</translation>
    </message>
    <message>
        <source>Put aside</source>
        <comment>the state of a task</comment>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>正在评分</translation>
    </message>
    <message>
        <source>Give a web address that starts with https:// and has no ? or # in it.</source>
        <translation>请输入以 https:// 开头且不含 ? 或 # 的网址。</translation>
    </message>
    <message>
        <source>Leave the key and the secret out of the address.</source>
        <translation>请不要把密钥和密码写在地址里。</translation>
    </message>
    <message>
        <source>The store does not accept this key and secret.</source>
        <translation>记录库不接受此密钥和密码。</translation>
    </message>
    <message>
        <source>The server redirects, and the secret is not sent on. Give the store&apos;s own address.</source>
        <translation>服务器要求重定向，但密码不会被转发。请输入记录库本身的地址。</translation>
    </message>
    <message>
        <source>No Learning Record Store answers at this address.</source>
        <translation>此地址没有学习记录库响应。</translation>
    </message>
    <message>
        <source>The store answered with error %1: “%2”.</source>
        <translation>记录库返回错误 %1：“%2”。</translation>
    </message>
    <message>
        <source>The store did not answer in time.</source>
        <translation>记录库未及时响应。</translation>
    </message>
    <message>
        <source>The store cannot be reached: %1.</source>
        <translation>无法连接记录库：%1。</translation>
    </message>
    <message>
        <source>Use an https:// address, so that the secret and the marks travel encrypted.</source>
        <translation>请使用 https:// 地址，以便加密传输密码和成绩。</translation>
    </message>
    <message>
        <source>Statements accepted: %1. Already in the store: %2.</source>
        <translation>已接受的记录：%1。记录库中已有：%2。</translation>
    </message>
    <message>
        <source>Sending statements</source>
        <translation>正在发送记录</translation>
    </message>
    <message>
        <source>Statements delivered: %1 of %2. Sending them all again does no harm.</source>
        <translation>已送达的记录：%1 / %2。全部重新发送不会有影响。</translation>
    </message>
    <message>
        <source>ID number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Automatic (%)</source>
        <translation>自动评分 (%)</translation>
    </message>
    <message>
        <source>Total (%)</source>
        <translation>总分 (%)</translation>
    </message>
    <message>
        <source>Automatic points</source>
        <translation>自动评分得分</translation>
    </message>
    <message>
        <source>Teacher&apos;s points</source>
        <translation>教师评分得分</translation>
    </message>
    <message>
        <source>Total points</source>
        <translation>总得分</translation>
    </message>
    <message>
        <source>Possible points</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>To mark</source>
        <translation>待评分</translation>
    </message>
    <message>
        <source>Exercise: %1 (out of %2)</source>
        <translation>练习：%1（满分 %2）</translation>
    </message>
    <message>
        <source>Task: %1</source>
        <translation>任务：%1</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>待核查</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>主观题答案</translation>
    </message>
    <message>
        <source>ID as text</source>
        <translation>学号（文本）</translation>
    </message>
    <message>
        <source>You do not have permission to read the folder.</source>
        <translation>你没有读取该文件夹的权限。</translation>
    </message>
    <message>
        <source>The folder holds more files than the limit of %1.</source>
        <translation>文件夹中的文件数超过上限 %1。</translation>
    </message>
    <message>
        <source>It is a result of another course, “%1”.</source>
        <translation>这是另一门课程“%1”的成绩。</translation>
    </message>
    <message>
        <source>It names no student.</source>
        <translation>其中没有学生信息。</translation>
    </message>
    <message>
        <source>It holds more attempts or entries than the limit.</source>
        <translation>其中的作答或条目数超过上限。</translation>
    </message>
    <message>
        <source>Reading the results</source>
        <translation>正在读取成绩</translation>
    </message>
    <message>
        <source>The result has no student id.</source>
        <translation>成绩中没有学号。</translation>
    </message>
    <message>
        <source>The result comes from a newer version of the course than this project.</source>
        <translation>该成绩来自比本项目更新的课程版本。</translation>
    </message>
    <message>
        <source>Work on “%1” was late.</source>
        <translation>“%1”逾期完成。</translation>
    </message>
    <message>
        <source>The result calls “%1” finished, but does not show all of its steps.</source>
        <translation>成绩中“%1”标为已完成，但并未包含其全部步骤。</translation>
    </message>
    <message>
        <source>Attempts at “%1” beyond its limit are not counted.</source>
        <translation>“%1”超出次数上限的作答不计分。</translation>
    </message>
    <message>
        <source>A question of “%1” has changed since it was answered.</source>
        <translation>“%1”中有题目在作答后被修改。</translation>
    </message>
    <message>
        <source>There are answers to deleted questions.</source>
        <translation>存在已删除题目的答案。</translation>
    </message>
    <message>
        <source>An answer has changed since you marked it.</source>
        <translation>有答案在你评分后发生了变化。</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Below the pass mark</source>
        <translation>未达及格线</translation>
    </message>
    <message>
        <source>Passed late</source>
        <translation>逾期通过</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>This is not a file of marks.</source>
        <translation>这不是评分文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>编组</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>a piece in the scene</comment>
        <translation>放置</translation>
    </message>
    <message>
        <source>Gradebook…</source>
        <translation>成绩册…</translation>
    </message>
    <message>
        <source>Library</source>
        <comment>the panel of models</comment>
        <translation>素材库</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Choose Zone above the view, then drag a box or click corners.</source>
        <translation>选择视图上方的“区域”，然后拖出一个方框或依次点击各角。</translation>
    </message>
    <message>
        <source>Keep this mark</source>
        <translation>保留此评分</translation>
    </message>
    <message>
        <source>Marks and comments are saved as you type.</source>
        <translation>评分和评语会随输入自动保存。</translation>
    </message>
    <message>
        <source>Choose a question to see its answer.</source>
        <translation>选择一道题目以查看答案。</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>正确答案：%1</translation>
    </message>
    <message>
        <source>Out of %1. Enter goes to the next unmarked answer.</source>
        <translation>满分 %1。按 Enter 转到下一个未评分的答案。</translation>
    </message>
    <message>
        <source>The question has changed since it was answered.</source>
        <translation>此题在作答后被修改过。</translation>
    </message>
    <message>
        <source>The student has handed in another text since you marked this.</source>
        <translation>在你评分之后，学生又提交了不同的内容。</translation>
    </message>
    <message>
        <source>Give a number from 0 to %1.</source>
        <translation>请输入 0 到 %1 之间的数字。</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>成绩册</translation>
    </message>
    <message>
        <source>Files left out</source>
        <translation>已略去的文件</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>打开成绩</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Export grades</source>
        <translation>导出成绩</translation>
    </message>
    <message>
        <source>Excel workbook…</source>
        <translation>Excel 工作簿…</translation>
    </message>
    <message>
        <source>CSV for Moodle and Excel…</source>
        <translation>用于 Moodle 和 Excel 的 CSV…</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas…</source>
        <translation>以分号分隔、逗号作小数点的 CSV…</translation>
    </message>
    <message>
        <source>Send to a record store…</source>
        <translation>发送到记录库…</translation>
    </message>
    <message>
        <source>Marking and export are off, and the file is left alone. To go on from its backup, move it away and choose Read again.</source>
        <translation>评分和导出已停用，该文件保持不变。如需从备份继续，请移走该文件并选择“重新读取”。</translation>
    </message>
    <message>
        <source>Your latest marks are not saved. %1</source>
        <translation>你最近的评分未能保存。%1</translation>
    </message>
    <message>
        <source>Files left out (%1)</source>
        <translation>已略去的文件 (%1)</translation>
    </message>
    <message>
        <source>No results of this course were found.</source>
        <translation>未找到本课程的成绩。</translation>
    </message>
    <message>
        <source>Students: %1. Answers to mark: %2. Unreadable files: %3.</source>
        <translation>学生：%1。待评分的答案：%2。无法读取的文件：%3。</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>已生成 %1</translation>
    </message>
    <message>
        <source>Completion of each task</source>
        <translation>各任务的完成情况</translation>
    </message>
    <message>
        <source>Share of students who passed</source>
        <translation>通过的学生比例</translation>
    </message>
    <message>
        <source>Hardest questions</source>
        <translation>最难的题目</translation>
    </message>
    <message>
        <source>Share of the points earned</source>
        <translation>得分率</translation>
    </message>
    <message>
        <source>Send to a Learning Record Store</source>
        <translation>发送到学习记录库</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>xAPI endpoint</source>
        <translation>xAPI 端点</translation>
    </message>
    <message>
        <source>Site of the student ids</source>
        <translation>学号所属网站</translation>
    </message>
    <message>
        <source>Optional, such as your Moodle&apos;s address</source>
        <translation>可选，例如你的 Moodle 地址</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>客户端密钥</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>客户端密码</translation>
    </message>
    <message>
        <source>Names, ids and scores are sent, but no answers. The key and the secret are not saved. Sending again does no harm.</source>
        <translation>将发送姓名、学号和分数，但不发送答案。密钥和密码不会被保存。重复发送不会有影响。</translation>
    </message>
    <message>
        <source>Type the key and the secret that the store gave you.</source>
        <translation>请输入记录库提供给你的密钥和密码。</translation>
    </message>
    <message>
        <source>Next unmarked answer</source>
        <translation>下一个未评分的答案</translation>
    </message>
    <message>
        <source>Search by name or id</source>
        <translation>按姓名或学号搜索</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>排序方式：%1</translation>
    </message>
    <message>
        <source>Tasks and answers</source>
        <translation>任务和答案</translation>
    </message>
    <message>
        <source>Handed in: %1. Course version: %2. Files merged: %3.</source>
        <translation>提交时间：%1。课程版本：%2。合并的文件数：%3。</translation>
    </message>
    <message>
        <source>Attempts counted: %1</source>
        <translation>计入的作答次数：%1</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>Answers to deleted questions</source>
        <translation>已删除题目的答案</translation>
    </message>
    <message>
        <source>Deleted question</source>
        <translation>已删除的题目</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>需重新评分</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>还有 %n 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a named spot in a model</comment>
        <translation>空物体</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>of a navmesh</comment>
        <translation>分块</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>还有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a receptionist</source>
        <translation>添加接待员</translation>
    </message>
    <message>
        <source>Students take tasks from a receptionist, and the campus has none yet.</source>
        <translation>学生从接待员那里领取任务，而校园里还没有接待员。</translation>
    </message>
    <message>
        <source>Hidden while editing. Shift+H shows everything again.</source>
        <translation>已在编辑时隐藏。按 Shift+H 可全部重新显示。</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Answer “%1”</source>
        <translation>完成“%1”</translation>
    </message>
    <message>
        <source>Resume a task that you put aside</source>
        <translation>继续已搁置的任务</translation>
    </message>
    <message>
        <source>All tasks are finished. Save your results, and give the file to your teacher.</source>
        <translation>所有任务都已完成。请保存成绩，并把文件交给老师。</translation>
    </message>
    <message>
        <source>To hand in your work, press your name at the top right, save your results, and give the file to your teacher. F1 opens the manual.</source>
        <translation>要提交作业，请点击右上角你的姓名，保存成绩，然后把文件交给老师。按 F1 可打开手册。</translation>
    </message>
    <message>
        <source>Questions changed</source>
        <translation>题目已更改</translation>
    </message>
    <message>
        <source>These files belong to another project. Import or attach them here too:</source>
        <translation>这些文件属于另一个项目。请在本项目中也导入或附加它们：</translation>
    </message>
    <message>
        <source>Out of %1. A number here overrides the automatic mark.</source>
        <translation>满分 %1。在此输入分数可覆盖自动评分。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln 个三角形</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n animation clip(s)</source>
        <translation>
            <numerusform>%n 个动画片段</numerusform>
        </translation>
    </message>
    <message>
        <source>This is scenery. For students to open it:</source>
        <translation>这只是布景。若要让学生能打开它：</translation>
    </message>
    <message>
        <source>Use it as a bookshelf</source>
        <translation>用作书架</translation>
    </message>
    <message>
        <source>Use it as a practice table</source>
        <translation>用作练习桌</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Re-import %n changed</source>
        <translation>
            <numerusform>重新导入 %n 个已更改的模型</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to walk on yet. Choose Room in the toolbar.</source>
        <translation>还没有可行走的地面。请在工具栏中选择“房间”。</translation>
    </message>
    <message>
        <source>A sound plays</source>
        <translation>播放声音</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>没有路径</translation>
    </message>
    <message>
        <source>searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>The encoding %1 is a guess. If letters look wrong, save the file as UTF-8.</source>
        <translation>编码 %1 是推测的。如果出现乱码，请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>It is not signed with this course&apos;s key. If it is your teacher&apos;s, ask them for the file.</source>
        <translation>它不是用本课程的密钥签名的。如果它来自你的老师，请向老师索取文件。</translation>
    </message>
    <message>
        <source>The course has been changed since it was signed. Get a new copy from your teacher.</source>
        <translation>课程在签名之后被改动过。请向老师重新索取。</translation>
    </message>
    <message>
        <source>That is not the password of this file.</source>
        <translation>这不是此文件的密码。</translation>
    </message>
    <message>
        <source>Choose a password, or tick that nobody else uses this account.</source>
        <translation>请设置密码，或勾选没有其他人使用此账户。</translation>
    </message>
    <message>
        <source>Another profile here has this name and this student id, so this one needs a password.</source>
        <translation>这里已有一个姓名和学号都相同的档案，因此这个档案需要密码。</translation>
    </message>
    <message>
        <source>This student id is used here under another name. Check both.</source>
        <translation>此学号在这里对应另一个姓名。请核对两者。</translation>
    </message>
    <message>
        <source>That is not the recovery code of this student id.</source>
        <translation>这不是此学号的恢复码。</translation>
    </message>
    <message>
        <source>Another profile here has this name and this student id.</source>
        <translation>这里已有一个姓名和学号都相同的档案。</translation>
    </message>
    <message>
        <source>It is encrypted, and the profile&apos;s password is missing.</source>
        <translation>它已加密，但档案的密码信息已丢失。</translation>
    </message>
    <message>
        <source>“Give or take” is an amount, or a share of the value such as 2%.</source>
        <translation>“允许误差”可以是一个数量，也可以是数值的百分比，如 2%。</translation>
    </message>
    <message>
        <source>Wildcard</source>
        <translation>通配符</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Shown beside the box. Students may type it or leave it out.</source>
        <translation>显示在输入框旁。学生可以输入，也可以省略。</translation>
    </message>
    <message>
        <source>Assessed</source>
        <translation>考核</translation>
    </message>
    <message>
        <source>The answer keys stay with you. Students see no marks; the Gradebook marks.</source>
        <translation>答案留在您这里。学生看不到得分，由成绩册评分。</translation>
    </message>
    <message>
        <source>The key %1 is unknown. It is kept, but has no effect.</source>
        <translation>键 %1 未知。它会被保留，但不起作用。</translation>
    </message>
    <message>
        <source>The project&apos;s folder has been moved, renamed or deleted.</source>
        <translation>项目文件夹已被移动、重命名或删除。</translation>
    </message>
    <message>
        <source>data as Quadrangle writes it</source>
        <translation>Quadrangle 写入的那种数据</translation>
    </message>
    <message>
        <source>It rises by itself whenever you export changed content.</source>
        <translation>每次导出有改动的内容时，它都会自动提高。</translation>
    </message>
    <message>
        <source>Treats every exercise as assessed, and keeps this export apart from the practice course.</source>
        <translation>把所有练习都当作考核，并使这次导出与平时练习用的课程互不替代。</translation>
    </message>
    <message>
        <source>This cannot be read as a number. Type it like 2.5, 3/4 or 1.6 x 10^-19.</source>
        <translation>无法识别为数字。请按 2.5、3/4 或 1.6 x 10^-19 的形式输入。</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>识别为 %1</translation>
    </message>
    <message>
        <source>This can be read in two ways. Which do you mean?</source>
        <translation>这有两种读法。你指的是哪一个？</translation>
    </message>
    <message>
        <source>Your work is not saved</source>
        <translation>你的作业尚未保存</translation>
    </message>
    <message>
        <source>You are a guest, so what you have done will be gone when you leave.</source>
        <translation>你是访客，离开后所做的一切都会丢失。</translation>
    </message>
    <message>
        <source>This computer could not store your latest work. Make room on its disk, or save your profile somewhere else.</source>
        <translation>这台电脑未能保存你最新的作业。请腾出磁盘空间，或把档案保存到别处。</translation>
    </message>
    <message>
        <source>Sign in and keep it</source>
        <translation>登录并保留</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>仍然离开</translation>
    </message>
    <message>
        <source>Nobody else uses this computer account, so I need no password</source>
        <translation>没有其他人使用这个电脑账户，所以我不需要密码</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>As a guest, nothing is kept when you leave. Sign in to keep what you have done so far.</source>
        <translation>作为访客，离开后不会保留任何内容。登录即可保留目前的成果。</translation>
    </message>
    <message>
        <source>Correct your name…</source>
        <translation>更正姓名…</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>恢复码</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>I have forgotten my password</source>
        <translation>我忘记了密码</translation>
    </message>
    <message>
        <source>Start a separate profile with this id</source>
        <translation>用此学号另建一个档案</translation>
    </message>
    <message>
        <source>Choose one, to keep your work private</source>
        <translation>设置一个密码以保护你的作业</translation>
    </message>
    <message>
        <source>You have done some work as a guest. Add it to your profile?</source>
        <translation>你以访客身份完成了一些内容。要加入你的档案吗？</translation>
    </message>
    <message>
        <source>Type the password of this file, or its recovery code.</source>
        <translation>请输入此文件的密码或恢复码。</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>你的恢复码</translation>
    </message>
    <message>
        <source>Write this down, or take a photo. If you forget your password, only this code can open your work. Your teacher cannot.</source>
        <translation>请把它记下来或拍照。如果忘记密码，只有这个恢复码能打开你的作业，老师也打不开。</translation>
    </message>
    <message>
        <source>I have written it down</source>
        <translation>我已记下</translation>
    </message>
    <message>
        <source>A newer version is on the web, but it is not signed with this course&apos;s key. Ask your teacher for the course file.</source>
        <translation>网上有更新的版本，但它不是用本课程的密钥签名的。请向老师索取课程文件。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>更新内容</translation>
    </message>
    <message>
        <source>This is a course as students get it, without its answer keys. Use the project that it was exported from.</source>
        <translation>这是发给学生的课程，不含答案。请使用导出它的那个项目。</translation>
    </message>
    <message>
        <source>Earlier ones voided: %1.</source>
        <translation>已作废的旧语句：%1。</translation>
    </message>
    <message>
        <source>Reading the store</source>
        <translation>正在读取记录库</translation>
    </message>
    <message>
        <source>This id was also used by: %1. The results are kept apart until you say who is who.</source>
        <translation>使用此学号的还有：%1。在您确认身份之前，这些结果分开保存。</translation>
    </message>
    <message>
        <source>“%1” is assessed, but was handed in only as practice, which does not count.</source>
        <translation>“%1”是考核，但只以练习方式提交过，不计分。</translation>
    </message>
    <message>
        <source>Waits for your marks</source>
        <translation>等待您评分</translation>
    </message>
    <message>
        <source>These marks belong to another course.</source>
        <translation>这些评分属于另一门课程。</translation>
    </message>
    <message>
        <source>This is not a Quadrangle course key.</source>
        <translation>这不是 Quadrangle 课程密钥。</translation>
    </message>
    <message>
        <source>Inside the project&apos;s folder it would travel with every copy. Choose another place.</source>
        <translation>放在项目文件夹里，它会随每个副本一起传出。请选择其他位置。</translation>
    </message>
    <message>
        <source>This computer does not have the course&apos;s key.</source>
        <translation>这台电脑上没有本课程的密钥。</translation>
    </message>
    <message>
        <source>It belongs to another course, “%1”.</source>
        <translation>它属于另一门课程“%1”。</translation>
    </message>
    <message>
        <source>“%1” could be a whole number or a decimal. Write %2 for the one, or %3 for the other.</source>
        <translation>“%1”既可能是整数，也可能是小数。整数请写 %2，小数请写 %3。</translation>
    </message>
    <message>
        <source>The bars in “%1” could be text, or could part several answers. Write \| for a bar that is text, or give each answer its own line in the cell.</source>
        <translation>“%1”中的竖线可能是文字，也可能用于分隔多个答案。作为文字的竖线请写成 \|，或在单元格中每行写一个答案。</translation>
    </message>
    <message>
        <source>This row is taken as a total, and left out.</source>
        <translation>此行被视为合计，已略去。</translation>
    </message>
    <message>
        <source>The question has two units, “%1” and “%2”. Use one.</source>
        <translation>此题有“%1”和“%2”两个单位。请只用一个。</translation>
    </message>
    <message>
        <source>The tolerance “%1” could be percentage points or a share of the answer. Write it in points, without the % sign.</source>
        <translation>允许误差“%1”可能指百分点，也可能指答案的比例。请按百分点填写，不加 % 号。</translation>
    </message>
    <message>
        <source>The braces seem to belong to a formula. Write \{ and \} for braces that are text.</source>
        <translation>这些花括号似乎属于公式。作为文字的花括号请写成 \{ 和 \}。</translation>
    </message>
    <message>
        <source>In Moodle an earlier answer hides a later, more exact one. Here the exact one counts.</source>
        <translation>在 Moodle 中，靠前的答案会遮住后面更精确的答案。这里以更精确的为准。</translation>
    </message>
    <message>
        <source>The star in “%1” stands for any characters, as in Moodle. Write \* for a star.</source>
        <translation>与 Moodle 一样，“%1”中的星号代表任意字符。星号本身请写成 \*。</translation>
    </message>
    <message>
        <source>“%1” could be one answer or several. Write \= for an equals sign that is text.</source>
        <translation>“%1”可能是一个答案，也可能是多个。作为文字的等号请写成 \=。</translation>
    </message>
    <message>
        <source>Question %1, “%2”: %3</source>
        <translation>第 %1 题“%2”：%3</translation>
    </message>
    <message>
        <source>Moodle has a fixed list of weights, so the nearest is used: %1.</source>
        <translation>Moodle 只接受固定的几种权重，因此改用最接近的：%1。</translation>
    </message>
    <message>
        <source>Moodle will give “%1” the marks of “%2”. Turn on “Case sensitivity” for this question in Moodle.</source>
        <translation>Moodle 会按“%2”给“%1”评分。请在 Moodle 中为此题开启“区分大小写”。</translation>
    </message>
    <message>
        <source>GIFT cannot hold the arrow in “%1”, so Moodle will also accept other characters between - and &gt;.</source>
        <translation>GIFT 无法保存“%1”中的箭头，因此 Moodle 也会接受 - 与 &gt; 之间有其他字符的答案。</translation>
    </message>
    <message>
        <source>No option earns all the points.</source>
        <translation>没有任何选项能得满分。</translation>
    </message>
    <message>
        <source>Moodle gives points for only one of true and false.</source>
        <translation>Moodle 只给“正确”和“错误”中的一个计分。</translation>
    </message>
    <message>
        <source>An answer with less credit overrules part of a later one, which only Moodle&apos;s order of answers can do. Write answers that do not overlap.</source>
        <translation>一个得分较低的答案覆盖了后面答案的一部分，这只有靠 Moodle 的答案顺序才能实现。请改写成互不重叠的答案。</translation>
    </message>
    <message>
        <source>%1 Moodle gets it as an open question.</source>
        <translation>%1它在 Moodle 中将成为问答题。</translation>
    </message>
    <message>
        <source>GIFT has no points, so Moodle will give 1. Set them to %1 in Moodle.</source>
        <translation>GIFT 不包含分值，Moodle 会记为 1 分。请在 Moodle 中改为 %1。</translation>
    </message>
    <message>
        <source>GIFT has no units. Add the unit “%1” in Moodle.</source>
        <translation>GIFT 不包含单位。请在 Moodle 中添加单位“%1”。</translation>
    </message>
    <message>
        <source>The answer “%1” could mean “%2” or “%3”. Write the right option&apos;s label and text, like “B. Rome”.</source>
        <translation>答案“%1”可能指“%2”，也可能指“%3”。请写出正确选项的标号和文字，如“B. 罗马”。</translation>
    </message>
    <message>
        <source>The options are numbered from 1, but some answers are 0. Number both in the same way.</source>
        <translation>选项从 1 开始编号，但有些答案是 0。请统一编号方式。</translation>
    </message>
    <message>
        <source>Two options have the label “%1”.</source>
        <translation>有两个选项的标号都是“%1”。</translation>
    </message>
    <message>
        <source>The answer “%1” could mean true or false, or be text to type. Write “true-false” or “short” in a column headed “Type”.</source>
        <translation>答案“%1”可能表示对错，也可能是要填写的文字。请在“题型”列中写“true-false”或“short”。</translation>
    </message>
    <message>
        <source>This is version %1 of the course.</source>
        <translation>这是课程的第 %1 版。</translation>
    </message>
    <message>
        <source>You asked for version %1, but version %2 has been exported. Players offer an update only if its version is higher.</source>
        <translation>您指定了第 %1 版，但已经导出过第 %2 版。只有版本更高时播放器才会提示更新。</translation>
    </message>
    <message>
        <source>The key that signed the last export is not on this computer, so this one has another. Give students this export itself; they keep their progress, and later updates reach them again.</source>
        <translation>为上次导出签名的密钥不在这台电脑上，所以这次用了另一个密钥。请把这次的导出直接交给学生；他们的进度会保留，以后的更新也能再次送达。</translation>
    </message>
    <message>
        <source>Practice or assessed</source>
        <translation>练习或考核</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Practice shows students their marks at once; assessed keys stay with you, and the Gradebook marks.</source>
        <translation>练习会立即向学生显示得分；考核的答案留在您这里，由成绩册评分。</translation>
    </message>
    <message>
        <source>Assessed: the answer keys stay with you</source>
        <translation>考核：答案留在您这里</translation>
    </message>
    <message>
        <source>Practice: students see their marks at once</source>
        <translation>练习：学生立即看到得分</translation>
    </message>
    <message>
        <source>%1 (assessed)</source>
        <translation>%1（考核）</translation>
    </message>
    <message numerus="yes">
        <source>The file is saved, but %n question(s) will differ in Moodle.</source>
        <translation>
            <numerusform>文件已保存，但有 %n 道题在 Moodle 中会有所不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Signing keys (*.qkey)</source>
        <translation>签名密钥 (*.qkey)</translation>
    </message>
    <message>
        <source>Signing key</source>
        <translation>签名密钥</translation>
    </message>
    <message>
        <source>The key is saved. Whoever has this file can send updates to your students, so give it only to a co-teacher.</source>
        <translation>密钥已保存。持有此文件的人可以向您的学生发送更新，所以只能交给共同授课的老师。</translation>
    </message>
    <message>
        <source>Save the signing key…</source>
        <translation>保存签名密钥…</translation>
    </message>
    <message>
        <source>Take in a signing key…</source>
        <translation>导入签名密钥…</translation>
    </message>
    <message>
        <source>Your exports of this course are now signed with that key.</source>
        <translation>您导出的本课程现在会用该密钥签名。</translation>
    </message>
    <message>
        <source>New course from this one…</source>
        <translation>基于本课程新建课程…</translation>
    </message>
    <message>
        <source>Changed content gets the next version by itself. Players that find it at the update address offer it to students.</source>
        <translation>内容有改动时会自动使用下一个版本号。播放器在更新地址发现它后会提示学生更新。</translation>
    </message>
    <message>
        <source>Optional. Students see it when they are offered this update.</source>
        <translation>可选。学生收到此更新提示时会看到。</translation>
    </message>
    <message>
        <source>This project is a copy of another. Is it a new course, in which students start afresh? Or is it the same course, whose students keep their progress and get this as an update?</source>
        <translation>本项目是另一个项目的副本。它是一门学生从头开始的新课程，还是同一门课程（学生保留进度，并把它作为更新接收）？</translation>
    </message>
    <message>
        <source>A new course</source>
        <translation>新课程</translation>
    </message>
    <message>
        <source>The same course</source>
        <translation>同一门课程</translation>
    </message>
    <message>
        <source>The key that signed this course is not on this computer. Without it, players will not accept this export as an update, and you must give students the export itself. They keep their progress.</source>
        <translation>为本课程签名的密钥不在这台电脑上。没有它，播放器不会把这次导出当作更新，您必须把导出直接交给学生。他们的进度会保留。</translation>
    </message>
    <message>
        <source>Export with a new key</source>
        <translation>用新密钥导出</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Type %2 or %3.</source>
        <translation>“%1”有两种读法。请输入 %2 或 %3。</translation>
    </message>
    <message>
        <source>Type the value first. A share of 0 is 0.</source>
        <translation>请先输入数值。0 的任何百分比都是 0。</translation>
    </message>
    <message>
        <source>Any other number</source>
        <translation>任何其他数字</translation>
    </message>
    <message>
        <source>A star in this answer stands for any characters</source>
        <translation>此答案中的星号代表任意字符</translation>
    </message>
    <message>
        <source>%1 (meant as %2)</source>
        <translation>%1（意为 %2）</translation>
    </message>
    <message>
        <source>It means the same: mark it so for everyone</source>
        <translation>意思不变：对所有人照此评分</translation>
    </message>
    <message>
        <source>Compare the wordings, and give the points.</source>
        <translation>请比较两种表述，然后给分。</translation>
    </message>
    <message>
        <source>This number can be read in two ways, which earn different points.</source>
        <translation>这个数字有两种读法，得分不同。</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>您的评分</translation>
    </message>
    <message>
        <source>Save a copy of your marks…</source>
        <translation>保存评分副本…</translation>
    </message>
    <message>
        <source>Take in marks…</source>
        <translation>导入评分…</translation>
    </message>
    <message>
        <source>Marks (*.qmarks)</source>
        <translation>评分 (*.qmarks)</translation>
    </message>
    <message>
        <source>The marks have been added.</source>
        <translation>评分已导入。</translation>
    </message>
    <message>
        <source>Correct the id or name…</source>
        <translation>更正学号或姓名…</translation>
    </message>
    <message>
        <source>These are one student</source>
        <translation>这是同一名学生</translation>
    </message>
    <message>
        <source>The student&apos;s files stay as they are. Results with the same id and name are merged.</source>
        <translation>学生的文件保持不变。学号和姓名相同的结果会被合并。</translation>
    </message>
    <message>
        <source>As the student saw it</source>
        <translation>学生看到的表述</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>现在的表述</translation>
    </message>
    <message>
        <source>An older player made this result, and kept only the words of the answer.</source>
        <translation>此结果由旧版播放器生成，只保留了答案的文字。</translation>
    </message>
    <message>
        <source>New course from this one</source>
        <translation>基于本课程新建课程</translation>
    </message>
    <message>
        <source>The copy is a course of its own, such as for next year&apos;s class. Students start afresh in it, and it has no marks and no update address.</source>
        <translation>副本是一门独立的课程，例如供明年的班级使用。学生在其中从头开始，它没有评分，也没有更新地址。</translation>
    </message>
    <message>
        <source>This is another project.</source>
        <translation>这是另一个项目。</translation>
    </message>
    <message>
        <source>Your changes are still here. A copy saved elsewhere would lack the project&apos;s videos, PDFs and models.</source>
        <translation>您的修改仍在。另存到别处的副本将缺少项目的视频、PDF 和模型。</translation>
    </message>
    <message>
        <source>Find the project…</source>
        <translation>查找项目…</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>发生了意外错误：%1</translation>
    </message>
    <message>
        <source>Something unexpected went wrong.</source>
        <translation>发生了意外错误。</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>未知的编解码器</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>If something does not work, type %1 in a terminal in this folder: it says what. CREDITS.txt names those who made the course&apos;s files, and the licences folder holds the terms of the software.</source>
        <translation>如果出现问题，请在此文件夹的终端中输入 %1，它会说明原因。CREDITS.txt 列出了课程文件的作者，licences 文件夹中是软件的许可条款。</translation>
    </message>
    <message>
        <source>Install a Quadrangle that includes it, or make that folder on Linux with “quadrangle player”.</source>
        <translation>请安装包含它的 Quadrangle，或在 Linux 上用“quadrangle player”生成该文件夹。</translation>
    </message>
    <message>
        <source>The player for %1 in %2 belongs to another version of Quadrangle.</source>
        <translation>%2 中的 %1 版播放器属于另一个版本的 Quadrangle。</translation>
    </message>
    <message>
        <source>This copy of Quadrangle has no player for %1. It would be in %2.</source>
        <translation>此 Quadrangle 没有 %1 版播放器。它应位于 %2。</translation>
    </message>
    <message>
        <source>If this is a zip file, right-click it and choose Extract All. Then double-click play.exe in the new folder. Nothing is installed, and the folder may be on a USB stick. You need 64-bit Windows 10 or 11.</source>
        <translation>如果这是 zip 文件，请右键单击它并选择“全部解压缩”，然后双击新文件夹中的 play.exe。无需安装，文件夹也可以放在 U 盘上。需要 64 位的 Windows 10 或 11。</translation>
    </message>
    <message>
        <source>The first time, Windows may say “Windows protected your PC”, because it does not know the program. If you got this course from your teacher, choose “More info” and then “Run anyway”.</source>
        <translation>首次运行时，Windows 可能提示“Windows 已保护你的电脑”，因为它不认识这个程序。如果课程来自你的老师，请选择“更多信息”，再选择“仍要运行”。</translation>
    </message>
    <message>
        <source>Install a Quadrangle that includes it, or build it with “./run windows player”.</source>
        <translation>请安装包含它的 Quadrangle，或用“./run windows player”构建它。</translation>
    </message>
    <message>
        <source>Archive with a player</source>
        <translation>带播放器的压缩包</translation>
    </message>
    <message>
        <source>Students use</source>
        <translation>学生使用</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1（%2 版）</translation>
    </message>
    <message>
        <source>Students start it with “%1”; they need to install nothing.</source>
        <translation>学生用“%1”启动，无需安装任何东西。</translation>
    </message>
    <message>
        <source>One %1 file, which students unpack and start with “%2”.</source>
        <translation>一个 %1 文件，学生解压后用“%2”启动。</translation>
    </message>
    <message>
        <source>People keep this far from walls. A door needs twice this.</source>
        <translation>人与墙保持的距离。门宽须为此值的两倍。</translation>
    </message>
    <message>
        <source>Floors are looked for in columns this wide. Walls and edges are measured exactly, whatever the size.</source>
        <translation>按此宽度的柱格寻找地面。无论大小，墙和边缘都会精确测量。</translation>
    </message>
    <message>
        <source>How much floor a straightened edge may give up, where there is room. It never moves into a wall.</source>
        <translation>在空间充足处，拉直的边缘最多可舍去多少地面。它绝不会移入墙内。</translation>
    </message>
    <message>
        <source>“%1”, centred at %2, surrounds everything else. It is taken for the sky and left out.</source>
        <translation>中心位于 %2 的“%1”包围了其余一切。它被视为天空，不予计入。</translation>
    </message>
    <message>
        <source>Part of “%1” faces down, at %2. It is taken for floor that was turned over by mistake.</source>
        <translation>“%1”在 %2 处有一部分朝下。它被视为误翻转的地面。</translation>
    </message>
    <message>
        <source>“%1” has specks that float in the air, such as at %2. They are ignored.</source>
        <translation>“%1”有悬浮在空中的碎屑，例如在 %2 处。它们已被忽略。</translation>
    </message>
    <message>
        <source>“%1” has gaps too small to fall into, such as at %2. They are closed.</source>
        <translation>“%1”有小到不会让人跌落的缝隙，例如在 %2 处。它们已被补上。</translation>
    </message>
    <message>
        <source>every floor is blocked, or has less than %1 m of headroom. %2</source>
        <translation>所有地面都被封闭，或净空不足 %1 米。%2</translation>
    </message>
    <message>
        <source>too narrow: a gap must be wider than %1 m</source>
        <translation>太窄：间隙必须宽于 %1 米</translation>
    </message>
    <message>
        <source>The scene covers more than the limit of %1 km². Check the units of its largest model.</source>
        <translation>场景面积超出了 %1 平方千米的上限。请检查其中最大模型的单位。</translation>
    </message>
    <message>
        <source>“%1” lies %2 km from the origin. Move it closer, or check the model&apos;s units.</source>
        <translation>“%1”距原点 %2 千米。请将它移近，或检查模型的单位。</translation>
    </message>
    <message>
        <source>“%1” measures %2 × %3 km, which is more than any campus. Check the model&apos;s units.</source>
        <translation>“%1”的尺寸为 %2 × %3 千米，超过了任何校园。请检查模型的单位。</translation>
    </message>
    <message>
        <source>A tile has too much detail to mesh. Use a smaller tile size.</source>
        <translation>某个分块的细节过多，无法生成网格。请减小分块大小。</translation>
    </message>
    <message>
        <source>H.264 larger than 4096 × 2304</source>
        <translation>大于 4096 × 2304 的 H.264</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>The scene that its door leads to.</source>
        <translation>它的门通向的场景。</translation>
    </message>
    <message>
        <source>Corridors made from its studios</source>
        <translation>按其工作室生成的走廊</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>底层</translation>
    </message>
    <message>
        <source>Basement</source>
        <translation>地下室</translation>
    </message>
    <message>
        <source>Basement %1</source>
        <translation>地下 %1 层</translation>
    </message>
    <message>
        <source>Room number</source>
        <translation>房间号</translation>
    </message>
    <message>
        <source>Students can search for it, and for the room&apos;s name.</source>
        <translation>学生可以按房间号或房间名称搜索。</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Students pass through it, and do not search for it.</source>
        <translation>学生只从这里经过，不会搜索它。</translation>
    </message>
    <message>
        <source>A ramp rises by at most 1 in 12, so wheelchairs can take it.</source>
        <translation>坡道的坡度不超过 1:12，轮椅可以通行。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>With 0, it reaches the next storey.</source>
        <translation>设为 0 时通到上一层。</translation>
    </message>
    <message>
        <source>To the next storey</source>
        <translation>通到上一层</translation>
    </message>
    <message>
        <source>Flights</source>
        <translation>梯段</translation>
    </message>
    <message>
        <source>As few as fit</source>
        <translation>尽量少</translation>
    </message>
    <message>
        <source>0 is the ground floor, and basements count down from -1.</source>
        <translation>0 是底层，地下层从 -1 往下数。</translation>
    </message>
    <message>
        <source>Lowest storey</source>
        <translation>最低楼层</translation>
    </message>
    <message>
        <source>Highest storey</source>
        <translation>最高楼层</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>进深</translation>
    </message>
    <message>
        <source>Plan to trace</source>
        <translation>描图用的平面图</translation>
    </message>
    <message>
        <source>Without one, it is named after its number.</source>
        <translation>不填则按层号命名。</translation>
    </message>
    <message>
        <source>From this floor to the next. Stairs and lifts adapt to it.</source>
        <translation>从本层地面到上一层地面。楼梯和电梯会随之调整。</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平顶</translation>
    </message>
    <message>
        <source>Hipped</source>
        <translation>四坡顶</translation>
    </message>
    <message>
        <source>Gabled</source>
        <translation>双坡顶</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>攒尖顶</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>穹顶</translation>
    </message>
    <message>
        <source>Flat, with no rim</source>
        <translation>平顶，无女儿墙</translation>
    </message>
    <message>
        <source>Storey height</source>
        <translation>层高</translation>
    </message>
    <message>
        <source>Open below</source>
        <translation>下方架空</translation>
    </message>
    <message>
        <source>For a part over a passage, or a roof on posts.</source>
        <translation>用于通道上方的部分，或柱子支撑的顶棚。</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>墙面颜色</translation>
    </message>
    <message>
        <source>Roof colour</source>
        <translation>屋顶颜色</translation>
    </message>
    <message>
        <source>The scene that its entrances lead to.</source>
        <translation>它的入口通向的场景。</translation>
    </message>
    <message>
        <source>Entrances</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Choose Door in the toolbar, then click a wall.</source>
        <translation>在工具栏中选择“门”，然后点击墙面。</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>人行道</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>溪流</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>围栏</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>绿篱</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Not for wheelchairs</source>
        <translation>轮椅不可通行</translation>
    </message>
    <message>
        <source>Private: nobody</source>
        <translation>私人区域：禁止通行</translation>
    </message>
    <message>
        <source>Path, road or fence</source>
        <translation>小路、道路或围栏</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>开放对象</translation>
    </message>
    <message>
        <source>Bridge railings</source>
        <translation>桥栏杆</translation>
    </message>
    <message>
        <source>Mainland</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>草坪</translation>
    </message>
    <message>
        <source>Woodland</source>
        <translation>树林</translation>
    </message>
    <message>
        <source>Car park</source>
        <translation>停车场</translation>
    </message>
    <message>
        <source>Sports pitch</source>
        <translation>运动场</translation>
    </message>
    <message>
        <source>Running track</source>
        <translation>跑道</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>No wall</source>
        <translation>无墙</translation>
    </message>
    <message>
        <source>Can pass</source>
        <translation>可以通过</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>Cannot pass</source>
        <translation>无法通过</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>通向</translation>
    </message>
    <message>
        <source>The scene that students enter through this door.</source>
        <translation>学生从这扇门进入的场景。</translation>
    </message>
    <message>
        <source>The next room</source>
        <translation>隔壁房间</translation>
    </message>
    <message>
        <source>Wheelchairs</source>
        <translation>轮椅</translation>
    </message>
    <message>
        <source>Such as “Main entrance”. Students can search for it.</source>
        <translation>例如“正门”。学生可以搜索它。</translation>
    </message>
    <message>
        <source>Nobody has confirmed that a wheelchair can pass everywhere on this way.</source>
        <translation>尚无人确认这条路线全程可供轮椅通行。</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>路线说明</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>显示路线</translation>
    </message>
    <message>
        <source>A name or a room number</source>
        <translation>名称或房间号</translation>
    </message>
    <message>
        <source>Search for a place</source>
        <translation>搜索地点</translation>
    </message>
    <message>
        <source>No place was found.</source>
        <translation>没有找到地点。</translation>
    </message>
    <message>
        <source>Type a name to find the others.</source>
        <translation>输入名称可查找其他地点。</translation>
    </message>
    <message>
        <source>Avoid stairs</source>
        <translation>避开楼梯</translation>
    </message>
    <message>
        <source>Map data</source>
        <translation>地图数据</translation>
    </message>
    <message>
        <source>Walk about</source>
        <translation>四处走走</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>直接到达</translation>
    </message>
    <message>
        <source>You have reached “%1”.</source>
        <translation>你已到达“%1”。</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>室外</translation>
    </message>
    <message>
        <source>There is no way to “%1” without stairs.</source>
        <translation>没有不走楼梯就能到达“%1”的路线。</translation>
    </message>
    <message>
        <source>Take the lift to “%1”.</source>
        <translation>乘电梯到“%1”。</translation>
    </message>
    <message>
        <source>Take the lift up.</source>
        <translation>乘电梯上楼。</translation>
    </message>
    <message>
        <source>Take the lift down.</source>
        <translation>乘电梯下楼。</translation>
    </message>
    <message>
        <source>Take the ramp to “%1”.</source>
        <translation>走坡道到“%1”。</translation>
    </message>
    <message>
        <source>Go up the ramp.</source>
        <translation>沿坡道向上。</translation>
    </message>
    <message>
        <source>Go down the ramp.</source>
        <translation>沿坡道向下。</translation>
    </message>
    <message>
        <source>Take the steps.</source>
        <translation>走台阶。</translation>
    </message>
    <message>
        <source>Take the stairs to “%1”.</source>
        <translation>走楼梯到“%1”。</translation>
    </message>
    <message>
        <source>Go up the steps.</source>
        <translation>上台阶。</translation>
    </message>
    <message>
        <source>Go down the steps.</source>
        <translation>下台阶。</translation>
    </message>
    <message>
        <source>Turn round and go %1.</source>
        <translation>掉头走 %1。</translation>
    </message>
    <message>
        <source>Turn left and follow “%1” for %2.</source>
        <translation>左转，沿“%1”走 %2。</translation>
    </message>
    <message>
        <source>Turn right and follow “%1” for %2.</source>
        <translation>右转，沿“%1”走 %2。</translation>
    </message>
    <message>
        <source>Follow “%1” for %2.</source>
        <translation>沿“%1”走 %2。</translation>
    </message>
    <message>
        <source>Go straight on for %1.</source>
        <translation>直行 %1。</translation>
    </message>
    <message>
        <source>Turn left and go %1.</source>
        <translation>左转走 %1。</translation>
    </message>
    <message>
        <source>Turn right and go %1.</source>
        <translation>右转走 %1。</translation>
    </message>
    <message>
        <source>Go outside.</source>
        <translation>走到室外。</translation>
    </message>
    <message>
        <source>Go out into the corridor.</source>
        <translation>走到走廊。</translation>
    </message>
    <message>
        <source>Go into “%1”.</source>
        <translation>进入“%1”。</translation>
    </message>
    <message>
        <source>Go into “%1” by “%2”.</source>
        <translation>从“%2”进入“%1”。</translation>
    </message>
    <message>
        <source>%1, about %2 min</source>
        <translation>%1，约 %2 分钟</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Study place</source>
        <translation>学习处</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>It has no door.</source>
        <translation>它没有门。</translation>
    </message>
    <message>
        <source>Its door is marked as one that wheelchairs cannot pass.</source>
        <translation>它的门被标为轮椅无法通过。</translation>
    </message>
    <message>
        <source>Its door is %L1 m wide, and must be %L2 m.</source>
        <translation>它的门宽 %L1 米，需要 %L2 米。</translation>
    </message>
    <message>
        <source>No door leads to it. Choose it under “Leads to” for a door of the building.</source>
        <translation>没有门通向它。请在建筑某扇门的“通向”中选择它。</translation>
    </message>
    <message>
        <source>No stairs, ramp or lift lead to “%1”.</source>
        <translation>没有楼梯、坡道或电梯通向“%1”。</translation>
    </message>
    <message>
        <source>No lift or ramp leads to “%1”.</source>
        <translation>没有电梯或坡道通向“%1”。</translation>
    </message>
    <message>
        <source>Its door is too narrow, or marked as one that wheelchairs cannot pass.</source>
        <translation>它的门太窄，或被标为轮椅无法通过。</translation>
    </message>
    <message>
        <source>The door that leads to it cannot be reached.</source>
        <translation>无法到达通向它的门。</translation>
    </message>
    <message>
        <source>“%1” has no entrance, so students cannot walk in.</source>
        <translation>“%1”没有入口，学生无法走进去。</translation>
    </message>
    <message>
        <source>The bake of “%1” is stale: the scene has changed since.</source>
        <translation>“%1”的烘焙已过期：场景此后有改动。</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>Main entrance</source>
        <translation>正门</translation>
    </message>
    <message>
        <source>It runs underground, and the ground is flat.</source>
        <translation>它位于地下，而地面是平的。</translation>
    </message>
    <message>
        <source>A coastline is not imported. Draw the sea with Water.</source>
        <translation>海岸线不会导入。请用“水面”画出海。</translation>
    </message>
    <message>
        <source>Arrival point</source>
        <translation>到达点</translation>
    </message>
    <message>
        <source>It lies in no building.</source>
        <translation>它不在任何建筑内。</translation>
    </message>
    <message>
        <source>Raising the buildings</source>
        <translation>正在生成建筑</translation>
    </message>
    <message>
        <source>The file has no buildings and no paths in this area.</source>
        <translation>文件在此区域内没有建筑，也没有道路。</translation>
    </message>
    <message>
        <source>Planting the trees</source>
        <translation>正在种树</translation>
    </message>
    <message>
        <source>Its level, “%1”, is no whole storey.</source>
        <translation>它的楼层“%1”不是整层。</translation>
    </message>
    <message>
        <source>Of its levels, “%1”, only whole storeys are taken.</source>
        <translation>它的楼层“%1”中只导入整层。</translation>
    </message>
    <message>
        <source>Toilets</source>
        <translation>卫生间</translation>
    </message>
    <message>
        <source>The stairwell is too small for flights to be fitted into it.</source>
        <translation>楼梯间太小，放不下梯段。</translation>
    </message>
    <message>
        <source>Nothing else is mapped in its building that students could enter.</source>
        <translation>这栋建筑里没有标绘其他可供学生进入的地方。</translation>
    </message>
    <message>
        <source>Added: %1. Updated: %2. Removed: %3. Kept as you left them: %4.</source>
        <translation>新增：%1。更新：%2。删除：%3。保留你的改动：%4。</translation>
    </message>
    <message>
        <source>Reading the map</source>
        <translation>正在读取地图</translation>
    </message>
    <message>
        <source>The area holds more than %L1 points. Choose a smaller one.</source>
        <translation>该区域超过 %L1 个点。请选择更小的区域。</translation>
    </message>
    <message>
        <source>The file lacks some of its points, so a part of it is missing.</source>
        <translation>文件缺少它的一些点，因此它缺了一部分。</translation>
    </message>
    <message>
        <source>The file lacks some of its points.</source>
        <translation>文件缺少它的一些点。</translation>
    </message>
    <message>
        <source>Its outline is not closed.</source>
        <translation>它的轮廓没有闭合。</translation>
    </message>
    <message>
        <source>Its outline crosses itself.</source>
        <translation>它的轮廓自相交。</translation>
    </message>
    <message>
        <source>The file lacks a part of its outline.</source>
        <translation>文件缺少它的一部分轮廓。</translation>
    </message>
    <message>
        <source>Its outline is broken, or the file lacks some of its points.</source>
        <translation>它的轮廓已损坏，或文件缺少它的一些点。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1). Download it again.</source>
        <translation>文件已损坏或不完整（%1）。请重新下载。</translation>
    </message>
    <message>
        <source>The file holds no points. Export the area again, with all its data.</source>
        <translation>文件中没有点。请重新导出该区域的全部数据。</translation>
    </message>
    <message>
        <source>The area is empty.</source>
        <translation>该区域为空。</translation>
    </message>
    <message>
        <source>The area is %L1 × %L2 km, and a campus can be at most 5 km across. Choose a smaller area, or export a smaller part of the map.</source>
        <translation>该区域为 %L1 × %L2 千米，而校园最宽为 5 千米。请选择更小的区域，或导出更小范围的地图。</translation>
    </message>
    <message>
        <source>Click the wall of a drawn building to give it an entrance. Esc stops.</source>
        <translation>点击所画建筑的墙面来添加入口。按 Esc 停止。</translation>
    </message>
    <message>
        <source>Click a wall to take it away, as where two corridors meet. Esc stops.</source>
        <translation>点击一面墙将其去掉，例如两条走廊相接处。按 Esc 停止。</translation>
    </message>
    <message>
        <source>Take a wall away</source>
        <translation>去掉一面墙</translation>
    </message>
    <message>
        <source>Draw “%1”</source>
        <translation>绘制“%1”</translation>
    </message>
    <message>
        <source>Click along its course. Double-click, or press Enter, to finish.</source>
        <translation>沿其走向依次点击。双击或按 Enter 完成。</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click the corners of any shape. Esc stops.</source>
        <translation>拖出一个矩形，或依次点击任意形状的各个角。按 Esc 停止。</translation>
    </message>
    <message>
        <source>Now click on the side that its door faces.</source>
        <translation>现在点击电梯门朝向的一侧。</translation>
    </message>
    <message>
        <source>Click where the middle of the lift goes. Esc stops.</source>
        <translation>点击电梯中心所在的位置。按 Esc 停止。</translation>
    </message>
    <message>
        <source>Now click where it ends. With little room, it turns back on itself.</source>
        <translation>现在点击终点。空间不足时它会折返。</translation>
    </message>
    <message>
        <source>Click where it starts, at the bottom. Esc stops.</source>
        <translation>点击底部的起点。按 Esc 停止。</translation>
    </message>
    <message>
        <source>Now click the other point.</source>
        <translation>现在点击另一个点。</translation>
    </message>
    <message>
        <source>To set the plan&apos;s scale, click two points on it whose distance you know. Esc stops.</source>
        <translation>要设定平面图的比例，请点击图上两个已知距离的点。按 Esc 停止。</translation>
    </message>
    <message>
        <source>Set the plan&apos;s scale</source>
        <translation>设定平面图比例</translation>
    </message>
    <message>
        <source>The page cannot be drawn.</source>
        <translation>无法绘制该页。</translation>
    </message>
    <message>
        <source>The plan cannot be used</source>
        <translation>无法使用该平面图</translation>
    </message>
    <message>
        <source>Lay a plan</source>
        <translation>铺设平面图</translation>
    </message>
    <message>
        <source>Which page shows this storey?</source>
        <translation>哪一页是这一层？</translation>
    </message>
    <message>
        <source>PDFs and pictures</source>
        <translation>PDF 和图片</translation>
    </message>
    <message>
        <source>How many metres apart are those two points?</source>
        <translation>这两个点相距多少米？</translation>
    </message>
    <message>
        <source>The area to import</source>
        <translation>要导入的区域</translation>
    </message>
    <message>
        <source>A plan of the file will be shown here.</source>
        <translation>这里将显示文件的平面图。</translation>
    </message>
    <message>
        <source>Can a wheelchair pass entrance %1?</source>
        <translation>轮椅能通过入口 %1 吗？</translation>
    </message>
    <message>
        <source>Can a wheelchair pass door %1?</source>
        <translation>轮椅能通过门 %1 吗？</translation>
    </message>
    <message>
        <source>Is %1 the right number of storeys?</source>
        <translation>层数是 %1 吗？</translation>
    </message>
    <message>
        <source>Guesses to confirm</source>
        <translation>待确认的推测</translation>
    </message>
    <message>
        <source>Confirm a guess</source>
        <translation>确认推测</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The map did not say these things. Choose one or several rows, and answer. To correct a height, or to move a door, use the Inspector and the handles in the scene.</source>
        <translation>地图没有给出这些信息。请选择一行或多行并作答。要修改高度或移动门，请使用检查器和场景中的控制柄。</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>导入地图</translation>
    </message>
    <message>
        <source>OpenStreetMap data (*.osm *.osm.gz *.osm.bz2 *.pbf *.xml)</source>
        <translation>OpenStreetMap 数据 (*.osm *.osm.gz *.osm.bz2 *.pbf *.xml)</translation>
    </message>
    <message>
        <source>Left out, wholly or in part: %1. The details say why.</source>
        <translation>全部或部分未导入：%1 项。原因见详细信息。</translation>
    </message>
    <message>
        <source>On openstreetmap.org, zoom to your campus, press Export and save the file. For a larger area, take a .pbf file from extract.bbbike.org. Quadrangle itself makes no use of the network.</source>
        <translation>在 openstreetmap.org 上缩放到你的校园，点击“导出”并保存文件。区域较大时，可从 extract.bbbike.org 获取 .pbf 文件。Quadrangle 本身不会联网。</translation>
    </message>
    <message>
        <source>Map file</source>
        <translation>地图文件</translation>
    </message>
    <message>
        <source>Buildings that become colleges</source>
        <translation>成为学院的建筑</translation>
    </message>
    <message>
        <source>%L1 × %L2 m. Drag to choose another area.</source>
        <translation>%L1 × %L2 米。拖动可另选区域。</translation>
    </message>
    <message>
        <source>Choose a map file first.</source>
        <translation>请先选择地图文件。</translation>
    </message>
    <message>
        <source>Buildings: %1. Rooms: %2. Course ▸ Guesses to confirm lists what the map did not say.</source>
        <translation>建筑：%1。房间：%2。“课程 ▸ 待确认的推测”列出了地图没有给出的信息。</translation>
    </message>
    <message>
        <source>Import the map again</source>
        <translation>重新导入地图</translation>
    </message>
    <message>
        <source>New campus from OpenStreetMap…</source>
        <translation>从 OpenStreetMap 新建校园…</translation>
    </message>
    <message>
        <source>Import the map again…</source>
        <translation>重新导入地图…</translation>
    </message>
    <message>
        <source>Guesses to confirm…</source>
        <translation>待确认的推测…</translation>
    </message>
    <message>
        <source>Save an access report…</source>
        <translation>保存无障碍报告…</translation>
    </message>
    <message>
        <source>Storey</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Tools act on this storey, and those above it are hidden (Page Up, Page Down)</source>
        <translation>工具作用于这一层，上方楼层会隐藏（Page Up、Page Down）</translation>
    </message>
    <message>
        <source>Add a storey on top</source>
        <translation>在顶部加一层</translation>
    </message>
    <message>
        <source>Add a basement</source>
        <translation>添加地下层</translation>
    </message>
    <message>
        <source>Put a copy of this storey on top</source>
        <translation>把这一层复制到顶部</translation>
    </message>
    <message>
        <source>Remove this storey</source>
        <translation>删除这一层</translation>
    </message>
    <message>
        <source>Show the storey above</source>
        <translation>显示上一层</translation>
    </message>
    <message>
        <source>Show the storey below</source>
        <translation>显示下一层</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>描图</translation>
    </message>
    <message>
        <source>Lay a plan under this…</source>
        <translation>在下方铺设平面图…</translation>
    </message>
    <message>
        <source>Draw a building by its footprint</source>
        <translation>按占地轮廓绘制建筑</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Make an island or mainland, and shape, paint and plant it</source>
        <translation>创建岛屿或陆地，并塑形、上色和种植</translation>
    </message>
    <message>
        <source>Draw level ground, up to 5 km across</source>
        <translation>绘制平地，最宽 5 千米</translation>
    </message>
    <message>
        <source>Place the spot where students arrive</source>
        <translation>放置学生到达的位置</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>Stairs, ramps, lifts, corridors, roads, water and fences</source>
        <translation>楼梯、坡道、电梯、走廊、道路、水面和围栏</translation>
    </message>
    <message>
        <source>Draw a room that students only pass through</source>
        <translation>绘制学生只从中经过的房间</translation>
    </message>
    <message>
        <source>Click the bottom, then the top</source>
        <translation>先点击底部，再点击顶部</translation>
    </message>
    <message>
        <source>Click its middle, then the side of its door</source>
        <translation>先点击中心，再点击门所在的一侧</translation>
    </message>
    <message>
        <source>Inside of a building, with storeys</source>
        <translation>带楼层的建筑内部</translation>
    </message>
    <message>
        <source>Copy of this studio</source>
        <translation>此工作室的副本</translation>
    </message>
    <message>
        <source>Edit the inside</source>
        <translation>编辑内部</translation>
    </message>
    <message>
        <source>Draw the inside</source>
        <translation>绘制内部</translation>
    </message>
    <message>
        <source>Make it a college</source>
        <translation>设为学院</translation>
    </message>
    <message>
        <source>Add a map or a studio first.</source>
        <translation>请先添加地图或工作室。</translation>
    </message>
    <message>
        <source>Choose Paths in the toolbar, then click a start and a goal.</source>
        <translation>在工具栏中选择“路径”，然后点击起点和终点。</translation>
    </message>
    <message>
        <source>Save a route sheet…</source>
        <translation>保存路线单…</translation>
    </message>
    <message>
        <source>The way between two places</source>
        <translation>两个地点之间的路线</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>There is no way. Problems says why.</source>
        <translation>没有路线。“问题”中有原因。</translation>
    </message>
    <message>
        <source>Save a route sheet</source>
        <translation>保存路线单</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Finding routes</source>
        <translation>正在查找路线</translation>
    </message>
    <message>
        <source>Cannot be reached: %1</source>
        <translation>无法到达：%1</translation>
    </message>
    <message>
        <source>Reached only by steps or narrow ways: %1</source>
        <translation>只能经台阶或窄道到达：%1</translation>
    </message>
    <message>
        <source>Probably step-free, but not confirmed: %1</source>
        <translation>可能无台阶，但未确认：%1</translation>
    </message>
    <message>
        <source>Step-free: %1</source>
        <translation>无台阶：%1</translation>
    </message>
    <message>
        <source>Access report: %1</source>
        <translation>无障碍报告：%1</translation>
    </message>
    <message>
        <source>Routes start where students arrive. Step-free means passable for a wheelchair %L1 m wide, over thresholds up to %L2 m and slopes up to %L3°. It is worked out from the campus as drawn, not measured on site.</source>
        <translation>路线从学生到达处开始。无台阶指宽 %L1 米的轮椅可以通行，门槛不高于 %L2 米，坡度不超过 %L3°。结果根据所绘校园计算，并非实地测量。</translation>
    </message>
    <message>
        <source>What is in the way</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>Save an access report</source>
        <translation>保存无障碍报告</translation>
    </message>
    <message>
        <source>From “%1” to “%2”</source>
        <translation>从“%1”到“%2”</translation>
    </message>
    <message>
        <source>%1, without stairs</source>
        <translation>%1，不走楼梯</translation>
    </message>
    <message>
        <source>Choose Ground in the toolbar, or import a map of your own.</source>
        <translation>在工具栏中选择“地面”，或导入你自己的地图。</translation>
    </message>
    <message>
        <source>Import a map…</source>
        <translation>导入地图…</translation>
    </message>
    <message>
        <source>Paved square</source>
        <translation>广场</translation>
    </message>
    <message>
        <source>A material uses more than two sets of texture coordinates, so a texture may lie wrongly.</source>
        <translation>某个材质使用了两组以上的纹理坐标，纹理位置可能不正确。</translation>
    </message>
    <message>
        <source>Its KTX2 textures are left out. Export it with PNG or JPEG textures to keep them.</source>
        <translation>其 KTX2 纹理未导入。如需保留，请改用 PNG 或 JPEG 纹理导出。</translation>
    </message>
    <message>
        <source>This is not a feedback file.</source>
        <translation>这不是反馈文件。</translation>
    </message>
    <message>
        <source>This feedback is for another course.</source>
        <translation>此反馈属于另一门课程。</translation>
    </message>
    <message>
        <source>This file has been changed, or does not come from the teacher of this course.</source>
        <translation>此文件已被改动，或并非来自本课程的教师。</translation>
    </message>
    <message>
        <source>This feedback is for another student.</source>
        <translation>此反馈属于另一名学生。</translation>
    </message>
    <message>
        <source>The time is up.</source>
        <translation>时间已到。</translation>
    </message>
    <message>
        <source>You have already opened newer feedback than this.</source>
        <translation>你已打开过更新的反馈。</translation>
    </message>
    <message>
        <source>The text of question %1 of “%2” must hold each of its blanks once.</source>
        <translation>“%2”第 %1 题的题干中，每个空必须恰好出现一次。</translation>
    </message>
    <message>
        <source>Select a word in the question, or put the cursor there, and add a blank.</source>
        <translation>在题干中选中一个词或放置光标，然后添加空。</translation>
    </message>
    <message>
        <source>Spaces do not matter. Tick the star to let * stand for any characters.</source>
        <translation>空格不影响判分。勾选星号后，* 可代表任意字符。</translation>
    </message>
    <message>
        <source>%1: days added to the due time: %2; minutes added to the time limit: %3.</source>
        <translation>%1：截止时间延后 %2 天；限时增加 %3 分钟。</translation>
    </message>
    <message>
        <source>Listen to “%1”</source>
        <translation>收听“%1”</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>打开“%1”</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>保存“%1”</translation>
    </message>
    <message>
        <source>Left out: nobody can walk there from a spawn point</source>
        <translation>已排除：从出生点无法走到这里</translation>
    </message>
    <message>
        <source>This computer has no speakers or headphones to play the recording on.</source>
        <translation>这台电脑没有可播放录音的扬声器或耳机。</translation>
    </message>
    <message>
        <source>Text with blanks</source>
        <translation>完形填空</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>As in Moodle</source>
        <translation>与 Moodle 相同</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>全对才得分</translation>
    </message>
    <message>
        <source>Drop-down list</source>
        <translation>下拉列表</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The blanks share the question&apos;s points by their weights.</source>
        <translation>各空按权重分配本题的分值。</translation>
    </message>
    <message>
        <source>Case matters</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Type formulas in TeX, between two dollar signs.</source>
        <translation>用 TeX 输入公式，写在两个美元符号之间。</translation>
    </message>
    <message>
        <source>In Moodle, the credits of the ticked options add up, and the first answer that fits counts.</source>
        <translation>在 Moodle 中，所选选项的得分相加，并以第一个匹配的答案为准。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>An exercise can draw some questions of a category for each student.</source>
        <translation>练习可以为每名学生从某个类别中抽取若干题。</translation>
    </message>
    <message>
        <source>Shown once the attempt is finished, whatever the answer.</source>
        <translation>作答结束后显示，与答案无关。</translation>
    </message>
    <message>
        <source>Points for each</source>
        <translation>每题分值</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>开放时间</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>When the time is up, the attempt is finished with the answers given so far.</source>
        <translation>时间到后，本次作答按已填写的答案结束。</translation>
    </message>
    <message>
        <source>How much it counts in the Gradebook&apos;s totals.</source>
        <translation>它在成绩册总分中所占的比重。</translation>
    </message>
    <message>
        <source>Its points</source>
        <translation>按其分值</translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation>随机抽题</translation>
    </message>
    <message>
        <source>Without one, every student gets every question.</source>
        <translation>不设抽题时，每名学生都会得到全部题目。</translation>
    </message>
    <message>
        <source>Watch or listen</source>
        <translation>观看或收听</translation>
    </message>
    <message>
        <source>From taking the task. Later work is marked as late.</source>
        <translation>从领取任务时开始计时。之后完成的会标为迟交。</translation>
    </message>
    <message>
        <source>Open and code answers given</source>
        <translation>已作答的开放题和代码题</translation>
    </message>
    <message>
        <source>a date such as &quot;2027-03-31&quot; or &quot;2027-03-31T17:00:00+01:00&quot;</source>
        <translation>日期，例如 &quot;2027-03-31&quot; 或 &quot;2027-03-31T17:00:00+01:00&quot;</translation>
    </message>
    <message>
        <source>Notices within</source>
        <translation>察觉距离</translation>
    </message>
    <message>
        <source>Gives up beyond</source>
        <translation>放弃距离</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Students may save it</source>
        <translation>允许学生保存</translation>
    </message>
    <message>
        <source>An SRT or WebVTT file. It also gives the transcript.</source>
        <translation>SRT 或 WebVTT 文件，也用于生成文字稿。</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>书籍</translation>
    </message>
    <message>
        <source>The archive has a password. Unpack it, and use the folder.</source>
        <translation>压缩包有密码。请先解压，再使用文件夹。</translation>
    </message>
    <message>
        <source>“%1” opens on %2</source>
        <translation>“%1”将于 %2 开放</translation>
    </message>
    <message>
        <source>%1% is below the pass mark of %2%.</source>
        <translation>%1% 低于及格线 %2%。</translation>
    </message>
    <message>
        <source>The time for “%1” is up. Your answers are kept.</source>
        <translation>“%1”的时间已到。你的答案已保留。</translation>
    </message>
    <message>
        <source>Not yet sent to your teacher. Hand in…</source>
        <translation>尚未发给老师。提交…</translation>
    </message>
    <message>
        <source>Where: %1</source>
        <translation>地点：%1</translation>
    </message>
    <message>
        <source>Blank %1</source>
        <translation>第 %1 空</translation>
    </message>
    <message>
        <source>Save this file, and open it with a program on your computer.</source>
        <translation>保存此文件，然后用电脑上的程序打开。</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>保存文件…</translation>
    </message>
    <message>
        <source>Open the link…</source>
        <translation>打开链接…</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>尚未开放</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <translation>正在计时</translation>
    </message>
    <message>
        <source>Marked: %1 of %2</source>
        <translation>已评分：%1 / %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>an exercise</comment>
        <translation>已答完</translation>
    </message>
    <message>
        <source>Opens on %1</source>
        <translation>%1 开放</translation>
    </message>
    <message>
        <source>Time limit: %1 min</source>
        <translation>限时：%1 分钟</translation>
    </message>
    <message>
        <source>The clock runs from when you start, even if you close the player. When the time is up, the answers that you have given count.</source>
        <translation>开始后即计时，关闭播放器也不会暂停。时间到后，以你已填写的答案为准。</translation>
    </message>
    <message>
        <source>Finish anyway</source>
        <translation>仍要结束</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束作答</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>开始计时</translation>
    </message>
    <message>
        <source>Finished, but not yet sent to your teacher.</source>
        <translation>已答完，但尚未发给老师。</translation>
    </message>
    <message>
        <source>Finished. Your teacher will mark it.</source>
        <translation>已答完。老师将会评分。</translation>
    </message>
    <message>
        <source>The exercise has changed since you finished it.</source>
        <translation>你答完之后，此练习已有改动。</translation>
    </message>
    <message>
        <source>Time left: %1.</source>
        <translation>剩余时间：%1。</translation>
    </message>
    <message>
        <source>Your teacher&apos;s mark: %1 of %2</source>
        <translation>老师评分：%1 / %2</translation>
    </message>
    <message>
        <source>Your teacher has not marked this answer yet.</source>
        <translation>老师尚未给此答案评分。</translation>
    </message>
    <message>
        <source>Open your teacher&apos;s feedback…</source>
        <translation>打开老师的反馈…</translation>
    </message>
    <message>
        <source>The file that your teacher has given back.</source>
        <translation>老师发回的文件。</translation>
    </message>
    <message>
        <source>Your teacher&apos;s feedback</source>
        <translation>老师的反馈</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>已收听</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Now give this file to your teacher, as they have asked.</source>
        <translation>现在请按老师的要求把此文件交给老师。</translation>
    </message>
    <message>
        <source>Feedback (*.qfeedback)</source>
        <translation>反馈 (*.qfeedback)</translation>
    </message>
    <message>
        <source>This copy of the course is not signed, so it cannot tell who wrote the feedback. Ask your teacher for a newer one.</source>
        <translation>这份课程没有签名，无法确认反馈的作者。请向老师索取较新的版本。</translation>
    </message>
    <message>
        <source>Comments: %1</source>
        <translation>评语：%1</translation>
    </message>
    <message>
        <source>There are no marks yet.</source>
        <translation>还没有成绩。</translation>
    </message>
    <message>
        <source>More time for you</source>
        <translation>给你的延长时间</translation>
    </message>
    <message>
        <source>Your teacher will mark it once you hand in your results.</source>
        <translation>你提交成绩后，老师将会评分。</translation>
    </message>
    <message>
        <source>It is too large to show.</source>
        <translation>太大，无法显示。</translation>
    </message>
    <message>
        <source>There is not enough memory to draw formulas.</source>
        <translation>内存不足，无法绘制公式。</translation>
    </message>
    <message>
        <source>It is longer than the limit of %L1 characters.</source>
        <translation>长度超过 %L1 个字符的上限。</translation>
    </message>
    <message>
        <source>Drawing it takes longer than the limit of %1 seconds.</source>
        <translation>绘制时间超过 %1 秒的上限。</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>正负</translation>
    </message>
    <message>
        <source>times</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is not equal to</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>约等于</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>小于等于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>大于等于</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>左括号</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>右括号</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>the integral</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>goes to</source>
        <translation>趋于</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 的平方</translation>
    </message>
    <message>
        <source>%1 cubed</source>
        <translation>%1 的立方</translation>
    </message>
    <message>
        <source>%1 to the power %2, end of power</source>
        <translation>%1 的 %2 次方，指数结束</translation>
    </message>
    <message>
        <source>%1 to the power %2</source>
        <translation>%1 的 %2 次方</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction</source>
        <translation>分数，分子 %1，分母 %2，分数结束</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%2 分之 %1</translation>
    </message>
    <message>
        <source>the square root of %1, end of root</source>
        <translation>根号 %1，根号结束</translation>
    </message>
    <message>
        <source>root %2 of %1, end of root</source>
        <translation>%1 的 %2 次方根，根号结束</translation>
    </message>
    <message>
        <source>%1 sub %2</source>
        <translation>%1 下标 %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 of</source>
        <translation>%1，从 %2 到 %3，</translation>
    </message>
    <message>
        <source>Open a link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>This address will open in your browser:</source>
        <translation>将在浏览器中打开此地址：</translation>
    </message>
    <message>
        <source>This is not a web address:</source>
        <translation>这不是网址：</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>“%1” in “%2” never follows, because “Notices within” is 0.</source>
        <translation>“%2”中的“%1”永远不会跟随，因为“察觉距离”为 0。</translation>
    </message>
    <message>
        <source>For “%1” in “%2”, “Gives up beyond” must be more than “Notices within”, or 0.</source>
        <translation>对于“%2”中的“%1”，“放弃距离”必须大于“察觉距离”，或为 0。</translation>
    </message>
    <message>
        <source>The address of “%1” must begin with https:// or http://.</source>
        <translation>“%1”的地址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>The video “%1” does not say how long it is, so students may be unable to jump about in it.</source>
        <translation>视频“%1”没有记录时长，学生可能无法跳转。</translation>
    </message>
    <message>
        <source>Convert it</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>A draw in “%1” asks for %2 questions, but has only %3 to choose from.</source>
        <translation>“%1”中的一次抽题需要 %2 道题，但只有 %3 道可选。</translation>
    </message>
    <message>
        <source>“%1” is due before it opens.</source>
        <translation>“%1”的截止时间早于开放时间。</translation>
    </message>
    <message>
        <source>The formula %1 in %2 cannot be drawn, so students see it as it is typed: %3</source>
        <translation>%2 中的公式 %1 无法绘制，学生会看到其原始输入：%3</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>question %1 of “%2”</source>
        <translation>“%2”第 %1 题</translation>
    </message>
    <message>
        <source>The recording uses %1, which students&apos; player lacks. Convert it under Problems in the editor.</source>
        <translation>此录制文件使用 %1，学生的播放器不支持。请在编辑器的“问题”中转换它。</translation>
    </message>
    <message>
        <source>This is neither a folder nor a zip or tar.gz archive.</source>
        <translation>这既不是文件夹，也不是 zip 或 tar.gz 压缩包。</translation>
    </message>
    <message>
        <source>The archive holds more files than the limit of %1.</source>
        <translation>压缩包中的文件数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>It unpacks to more than its limit of %L1 MB.</source>
        <translation>解压后超过 %L1 MB 的上限。</translation>
    </message>
    <message>
        <source>The table has more columns than the limit of %1.</source>
        <translation>表格的列数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The table has more rows than the limit of %L1.</source>
        <translation>表格的行数超过 %L1 的上限。</translation>
    </message>
    <message>
        <source>The workbook is empty.</source>
        <translation>工作簿是空的。</translation>
    </message>
    <message>
        <source>The XML declares entities of its own, which are not read.</source>
        <translation>此 XML 声明了自定义实体，不予读取。</translation>
    </message>
    <message>
        <source>The XML is nested more deeply than the limit of %1.</source>
        <translation>XML 的嵌套深度超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The XML is damaged at line %1: %2</source>
        <translation>XML 第 %1 行已损坏：%2</translation>
    </message>
    <message>
        <source>It is not ticked.</source>
        <translation>未勾选。</translation>
    </message>
    <message>
        <source>Its captions are left out. %1</source>
        <translation>其字幕未导入。%1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概述</translation>
    </message>
    <message>
        <source>The chosen room has too little free wall, so the section has a new studio.</source>
        <translation>所选房间的空墙太少，因此为该章节新建了工作室。</translation>
    </message>
    <message>
        <source>The project has reached its limit of tasks or exercises.</source>
        <translation>项目的任务或练习数量已达上限。</translation>
    </message>
    <message>
        <source>The shelf or the table of its section has been deleted.</source>
        <translation>该章节的书架或练习桌已被删除。</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>第 %1 部分</translation>
    </message>
    <message>
        <source>Added: %1. Updated: %2. Removed: %3. Your own changes kept: %4.</source>
        <translation>新增：%1。更新：%2。移除：%3。保留你的修改：%4。</translation>
    </message>
    <message>
        <source>No student ids were found. Head their column “Student id”, and that of the names “Name”.</source>
        <translation>未找到学号。请把学号列命名为“学号”，姓名列命名为“姓名”。</translation>
    </message>
    <message>
        <source>Feedback is signed with the key that signed the course, and this computer lacks it. Export the course, or take in its signing key.</source>
        <translation>反馈需用签署课程的密钥签名，而这台电脑没有该密钥。请导出课程，或导入其签名密钥。</translation>
    </message>
    <message>
        <source>Writing feedback</source>
        <translation>正在写入反馈</translation>
    </message>
    <message>
        <source>%1 has no result that was downloaded from Moodle.</source>
        <translation>%1 没有从 Moodle 下载的成绩文件。</translation>
    </message>
    <message>
        <source>None of the results was downloaded from Moodle. Open the zip from “Download all submissions” first.</source>
        <translation>这些成绩都不是从 Moodle 下载的。请先打开“下载所有作业”得到的 zip。</translation>
    </message>
    <message>
        <source>Assessed so far (%)</source>
        <translation>至今考核成绩 (%)</translation>
    </message>
    <message>
        <source>Practice so far (%)</source>
        <translation>至今练习成绩 (%)</translation>
    </message>
    <message>
        <source>“%1” took longer than its time limit.</source>
        <translation>“%1”用时超过限时。</translation>
    </message>
    <message>
        <source>In “%1” the student answered other questions than are drawn for them now. That is so if you have changed the pool.</source>
        <translation>在“%1”中，该生作答的题目与现在为其抽到的不同。如果你改过题库，就会如此。</translation>
    </message>
    <message>
        <source>Section %1</source>
        <translation>第 %1 节</translation>
    </message>
    <message>
        <source>It is only a heading between other items.</source>
        <translation>它只是条目之间的标题。</translation>
    </message>
    <message>
        <source>The archive lacks this file.</source>
        <translation>压缩包中缺少此文件。</translation>
    </message>
    <message>
        <source>Other material</source>
        <translation>其他材料</translation>
    </message>
    <message>
        <source>Neither the course&apos;s outline nor a page leads to it.</source>
        <translation>课程大纲和页面都没有指向它。</translation>
    </message>
    <message>
        <source>It is a question bank of its own. Import it from the course window.</source>
        <translation>这是独立的题库。请在课程窗口中导入。</translation>
    </message>
    <message>
        <source>The section holds nothing that can be taken.</source>
        <translation>此章节没有可导入的内容。</translation>
    </message>
    <message>
        <source>It has more sections than the limit of %1.</source>
        <translation>章节数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>It holds no material that can be taken.</source>
        <translation>其中没有可导入的材料。</translation>
    </message>
    <message>
        <source>This backup is from Moodle 1. Restore it in a newer Moodle, and back it up again there.</source>
        <translation>此备份来自 Moodle 1。请在较新的 Moodle 中恢复后重新备份。</translation>
    </message>
    <message>
        <source>The page holds no text of its own. It may load its content from the web, and nothing is fetched.</source>
        <translation>此页面本身没有文字。它可能从网上加载内容，而导入不会联网获取。</translation>
    </message>
    <message>
        <source>It is a program.</source>
        <translation>这是一个程序。</translation>
    </message>
    <message>
        <source>The link leads to a place within the other system.</source>
        <translation>此链接指向原系统内部的位置。</translation>
    </message>
    <message>
        <source>The quiz has no question that can be taken.</source>
        <translation>此测验没有可导入的题目。</translation>
    </message>
    <message>
        <source>It is a forum or the like, which needs a server and holds students&apos; words.</source>
        <translation>这是论坛或类似内容，需要服务器，且含有学生的发言。</translation>
    </message>
    <message>
        <source>It is a SCORM or H5P package, which only a web browser can run.</source>
        <translation>这是 SCORM 或 H5P 包，只能在浏览器中运行。</translation>
    </message>
    <message>
        <source>It is an external tool, which needs its own server.</source>
        <translation>这是外部工具，需要它自己的服务器。</translation>
    </message>
    <message>
        <source>It is an assignment, for which students upload files to the other system.</source>
        <translation>这是作业，学生需向原系统上传文件。</translation>
    </message>
    <message>
        <source>Items of the kind “%1” are not supported.</source>
        <translation>不支持“%1”类型的条目。</translation>
    </message>
    <message>
        <source>It is hidden from students, or unpublished.</source>
        <translation>它对学生隐藏，或尚未发布。</translation>
    </message>
    <message>
        <source>No recording beside these captions has the same name.</source>
        <translation>这些字幕旁边没有同名的录制文件。</translation>
    </message>
    <message>
        <source>The PDF of the same name is taken instead.</source>
        <translation>已改用同名的 PDF。</translation>
    </message>
    <message>
        <source>It cannot be read as a question bank, but may hold questions with their answers.</source>
        <translation>无法作为题库读取，但可能含有题目和答案。</translation>
    </message>
    <message>
        <source>The folder holds a Quadrangle project. Choose a folder with teaching material only.</source>
        <translation>此文件夹包含 Quadrangle 项目。请选择只含教学材料的文件夹。</translation>
    </message>
    <message>
        <source>In Moodle it is only for some students, or from a later date.</source>
        <translation>在 Moodle 中，它只对部分学生开放，或以后才开放。</translation>
    </message>
    <message>
        <source>It is not known whether students may see its section.</source>
        <translation>无法确定学生是否可以看到它所在的章节。</translation>
    </message>
    <message>
        <source>In Moodle it needs a password.</source>
        <translation>在 Moodle 中，它需要密码。</translation>
    </message>
    <message>
        <source>Questions within a lesson are not taken.</source>
        <translation>程序教学中的题目不予导入。</translation>
    </message>
    <message>
        <source>The backup was made without its files.</source>
        <translation>此备份不含文件。</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>The backup lacks this question.</source>
        <translation>备份中缺少此题。</translation>
    </message>
    <message>
        <source>The backup has fewer questions than this random draw asks for.</source>
        <translation>备份中的题目少于此次随机抽题所需的数量。</translation>
    </message>
    <message>
        <source>No quiz asks this question of the bank.</source>
        <translation>没有测验用到题库中的这道题。</translation>
    </message>
    <message>
        <source>It is another version of a question, which no quiz asks.</source>
        <translation>这是某道题的另一个版本，没有测验用到它。</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>周次</translation>
    </message>
    <message>
        <source>Its name suggests solutions.</source>
        <translation>从名称看像是答案。</translation>
    </message>
    <message>
        <source>Its name suggests an exam.</source>
        <translation>从名称看像是考试。</translation>
    </message>
    <message>
        <source>Its name suggests that it is for staff only.</source>
        <translation>从名称看像是仅供教师使用。</translation>
    </message>
    <message>
        <source>The converter made no progress for %1 seconds, and was stopped.</source>
        <translation>转换程序 %1 秒没有进展，已被停止。</translation>
    </message>
    <message>
        <source>It must be converted before students can play it, which takes the free program FFmpeg. Type “winget install ffmpeg” in a terminal, or put ffmpeg.exe from ffmpeg.org beside Quadrangle.</source>
        <translation>须先转换，学生才能播放，这需要免费程序 FFmpeg。请在终端输入“winget install ffmpeg”，或把 ffmpeg.org 上的 ffmpeg.exe 放在 Quadrangle 旁边。</translation>
    </message>
    <message>
        <source>It must be converted before students can play it, which takes the free program FFmpeg. Install the package “ffmpeg”.</source>
        <translation>须先转换，学生才能播放，这需要免费程序 FFmpeg。请安装“ffmpeg”软件包。</translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation>正在转换 %1</translation>
    </message>
    <message>
        <source>It cannot be converted. It is damaged or no recording, or the disk is full.</source>
        <translation>无法转换。文件已损坏、不是录制文件，或磁盘已满。</translation>
    </message>
    <message>
        <source>LibreOffice is not installed.</source>
        <translation>未安装 LibreOffice。</translation>
    </message>
    <message>
        <source>LibreOffice cannot read it. Save it as PDF, and attach that.</source>
        <translation>LibreOffice 无法读取它。请另存为 PDF 后再添加。</translation>
    </message>
    <message>
        <source>Students can save it, but not read it in the player. For that, install LibreOffice; or open it, choose File &gt; Save As &gt; PDF, and attach the PDF.</source>
        <translation>学生可以保存它，但不能在播放器中阅读。如需阅读，请安装 LibreOffice；或打开它，选择“文件 &gt; 另存为 &gt; PDF”，再添加该 PDF。</translation>
    </message>
    <message>
        <source>The archive holds no model.</source>
        <translation>压缩包中没有模型。</translation>
    </message>
    <message>
        <source>Older versions of questions are passed over: %1.</source>
        <translation>已跳过题目的旧版本：%1。</translation>
    </message>
    <message>
        <source>The archive holds no questions in QTI or Moodle XML.</source>
        <translation>压缩包中没有 QTI 或 Moodle XML 格式的题目。</translation>
    </message>
    <message>
        <source>It has more random draws than the limit of %1.</source>
        <translation>随机抽题的数量超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The text has no blanks.</source>
        <translation>题干中没有空。</translation>
    </message>
    <message>
        <source>It is a calculated question, with other numbers for each student, which is not supported.</source>
        <translation>这是计算题，每名学生的数字不同，暂不支持。</translation>
    </message>
    <message>
        <source>Questions of the type “%1” are not supported.</source>
        <translation>不支持“%1”题型。</translation>
    </message>
    <message>
        <source>A blank stands inside a formula or inside code, which is not supported.</source>
        <translation>有一个空位于公式或代码之中，暂不支持。</translation>
    </message>
    <message>
        <source>The backup lacks this file.</source>
        <translation>备份中缺少此文件。</translation>
    </message>
    <message>
        <source>The backup lacks one of its blanks.</source>
        <translation>备份中缺少它的某个空。</translation>
    </message>
    <message>
        <source>GIFT has no blanks, which Moodle XML has.</source>
        <translation>GIFT 不支持完形填空，Moodle XML 支持。</translation>
    </message>
    <message>
        <source>Moodle will give points for a part of the answer.</source>
        <translation>Moodle 会给部分正确的答案计分。</translation>
    </message>
    <message>
        <source>Turn on “Case sensitivity” for this question in Moodle.</source>
        <translation>请在 Moodle 中为此题开启“区分大小写”。</translation>
    </message>
    <message>
        <source>Moodle takes points off for a missing unit. Here the unit is shown beside the box.</source>
        <translation>Moodle 会因缺少单位而扣分。在这里，单位显示在输入框旁。</translation>
    </message>
    <message>
        <source>A blank lets students tick several options, which is not supported.</source>
        <translation>有一个空允许多选，暂不支持。</translation>
    </message>
    <message>
        <source>Moodle gives it %1 points, the sum of its blanks. Set them to %2 in the quiz.</source>
        <translation>Moodle 会给它 %1 分，即各空之和。请在测验中改为 %2 分。</translation>
    </message>
    <message>
        <source>It asks for a file, which students cannot hand in here.</source>
        <translation>它要求上传文件，学生在这里无法提交文件。</translation>
    </message>
    <message>
        <source>It draws from a question bank that is kept apart from the quiz.</source>
        <translation>它从测验之外的题库抽题。</translation>
    </message>
    <message>
        <source>It is several questions in one.</source>
        <translation>它把多道题合成了一道。</translation>
    </message>
    <message>
        <source>A question bank in plain text can have at most 16 MB.</source>
        <translation>纯文本题库最大为 16 MB。</translation>
    </message>
    <message>
        <source>This is a document or an old kind of spreadsheet. Save it as XLSX, CSV or plain text first.</source>
        <translation>这是文档或旧式电子表格。请先另存为 XLSX、CSV 或纯文本。</translation>
    </message>
    <message>
        <source>This is no question bank. Save the questions as Moodle XML, QTI, GIFT, Aiken, XLSX or CSV.</source>
        <translation>这不是题库。请把题目保存为 Moodle XML、QTI、GIFT、Aiken、XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>A drawing</source>
        <translation>一幅图</translation>
    </message>
    <message>
        <source>It is made by a script, which only a web browser can run.</source>
        <translation>它由脚本生成，只能在浏览器中运行。</translation>
    </message>
    <message>
        <source>Missing picture: %1</source>
        <translation>缺少图片：%1</translation>
    </message>
    <message>
        <source>Open it on the web</source>
        <translation>在网上打开</translation>
    </message>
    <message>
        <source>A text cannot hold a recording. Attach it as a book.</source>
        <translation>文本中不能包含录制文件。请把它作为书籍添加。</translation>
    </message>
    <message>
        <source>Copying pictures</source>
        <translation>正在复制图片</translation>
    </message>
    <message>
        <source>The picture is on the web, and nothing is fetched. Students get a link to it.</source>
        <translation>图片在网上，导入不会联网获取。学生会得到它的链接。</translation>
    </message>
    <message>
        <source>Picture on the web</source>
        <translation>网上的图片</translation>
    </message>
    <message>
        <source>Picture on the web: %1</source>
        <translation>网上的图片：%1</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>图片缺失。</translation>
    </message>
    <message>
        <source>The picture cannot be read.</source>
        <translation>无法读取图片。</translation>
    </message>
    <message>
        <source>Lecture theatre</source>
        <translation>报告厅</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>科学实验室</translation>
    </message>
    <message>
        <source>notices within %1</source>
        <translation>察觉距离 %1</translation>
    </message>
    <message>
        <source>Put it on</source>
        <translation>放到</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>暂不放到练习桌</translation>
    </message>
    <message>
        <source>Question banks (*.xml *.zip *.imscc *.mbz *.xlsx *.gift *.txt *.csv *.tsv *.aiken)</source>
        <translation>题库 (*.xml *.zip *.imscc *.mbz *.xlsx *.gift *.txt *.csv *.tsv *.aiken)</translation>
    </message>
    <message>
        <source>Export as Moodle XML…</source>
        <translation>导出为 Moodle XML…</translation>
    </message>
    <message>
        <source>Write questions here, or import them from Moodle, Canvas, Blackboard or a spreadsheet. Students answer them at a practice table.</source>
        <translation>在这里编写题目，或从 Moodle、Canvas、Blackboard、电子表格导入。学生在练习桌作答。</translation>
    </message>
    <message>
        <source>Import a course</source>
        <translation>导入课程</translation>
    </message>
    <message>
        <source>Choose the folder with your material, a zip of it, a Moodle backup (.mbz) or a Common Cartridge (.imscc). Your own files are not changed, and nothing is fetched from the network.</source>
        <translation>选择存放材料的文件夹或其 zip、Moodle 备份 (.mbz) 或 Common Cartridge (.imscc)。你的原文件不会被改动，也不会联网获取任何内容。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>未导入：%1</translation>
    </message>
    <message>
        <source>Choose a course first.</source>
        <translation>请先选择课程。</translation>
    </message>
    <message>
        <source>Courses (*.mbz *.imscc *.zip *.tgz *.gz)</source>
        <translation>课程 (*.mbz *.imscc *.zip *.tgz *.gz)</translation>
    </message>
    <message>
        <source>Each section becomes a studio with a task. Untick what students should not get.</source>
        <translation>每个章节会成为一间带任务的工作室。不想给学生的内容请取消勾选。</translation>
    </message>
    <message>
        <source>My course</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Your campus is ready. Studios: %1. Questions: %2. Press Play to walk through it.</source>
        <translation>校园已建好。工作室：%1。题目：%2。按“播放”即可漫游。</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A new studio</source>
        <translation>新工作室</translation>
    </message>
    <message>
        <source>A new studio in %1</source>
        <translation>%1 中的新工作室</translation>
    </message>
    <message>
        <source>Imported before, and will be updated</source>
        <translation>以前导入过，将会更新</translation>
    </message>
    <message>
        <source>Add a blank</source>
        <translation>添加空</translation>
    </message>
    <message>
        <source>earns</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Add a formula, a picture or formatting…</source>
        <translation>添加公式、图片或格式…</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Attach recordings, slides, PDFs or any other files</source>
        <translation>添加录制文件、幻灯片、PDF 或任何其他文件</translation>
    </message>
    <message>
        <source>Write a page</source>
        <translation>编写页面</translation>
    </message>
    <message>
        <source>Add a link</source>
        <translation>添加链接</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>%1 of all the questions</source>
        <translation>从全部题目中抽 %1 道</translation>
    </message>
    <message>
        <source>%1 from “%2”</source>
        <translation>从“%2”中抽 %1 道</translation>
    </message>
    <message>
        <source>Add a draw</source>
        <translation>添加抽题</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>下划线</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>上标</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Chemical equation</source>
        <translation>化学方程式</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>All the other questions</source>
        <translation>其余所有题目</translation>
    </message>
    <message>
        <source>students&apos; own time</source>
        <translation>学生当地时间</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Open a class list…</source>
        <translation>打开班级名单…</translation>
    </message>
    <message>
        <source>Give a student more time…</source>
        <translation>给学生延长时间…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx *.tsv *.txt)</source>
        <translation>表格 (*.csv *.xlsx *.tsv *.txt)</translation>
    </message>
    <message>
        <source>With a class list in CSV or XLSX, you see here who has not handed in, and whose id is mistyped.</source>
        <translation>有了 CSV 或 XLSX 格式的班级名单，就能在这里看到谁还没提交、谁的学号输错了。</translation>
    </message>
    <message>
        <source>On the list: %1. Not handed in: %2. Not on the list: %3.</source>
        <translation>名单人数：%1。未提交：%2。不在名单上：%3。</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>不在名单上</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>延长时间</translation>
    </message>
    <message>
        <source>This is %1, %2</source>
        <translation>这是 %1，%2</translation>
    </message>
    <message>
        <source>Open a class list or some results first.</source>
        <translation>请先打开班级名单或一些成绩。</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>For</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Days added to the due time</source>
        <translation>截止时间延后的天数</translation>
    </message>
    <message>
        <source>Minutes added to the time limit</source>
        <translation>限时增加的分钟数</translation>
    </message>
    <message>
        <source>It counts here at once. The student&apos;s player learns of it from their feedback file, which nobody else gets.</source>
        <translation>在这里立即生效。学生的播放器会从其反馈文件得知，其他人不会收到。</translation>
    </message>
    <message>
        <source>Return feedback…</source>
        <translation>发回反馈…</translation>
    </message>
    <message>
        <source>Each student gets one file with their own marks, your comments and any extra time. They open it in the player.</source>
        <translation>每名学生得到一个文件，内含本人的成绩、你的评语和延长的时间，在播放器中打开。</translation>
    </message>
    <message>
        <source>One zip, for Moodle&apos;s “Upload multiple feedback files”</source>
        <translation>一个 zip，用于 Moodle 的“上传多个反馈文件”</translation>
    </message>
    <message>
        <source>Also show students the right answers</source>
        <translation>同时向学生显示正确答案</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 反馈</translation>
    </message>
    <message>
        <source>Feedback files: %1, in %2</source>
        <translation>反馈文件：%1 个，位于 %2</translation>
    </message>
    <message>
        <source>Open files or a zip…</source>
        <translation>打开文件或 zip…</translation>
    </message>
    <message>
        <source>Not handed in: %1.</source>
        <translation>未提交：%1。</translation>
    </message>
    <message>
        <source>Open the folder with the .qresult files that students handed in, or the zip that Moodle or Canvas makes of all submissions.</source>
        <translation>打开存放学生提交的 .qresult 文件的文件夹，或 Moodle、Canvas 打包的全部作业 zip。</translation>
    </message>
    <message>
        <source>New campus from a course…</source>
        <translation>从课程新建校园…</translation>
    </message>
    <message>
        <source>Import a course, or import it again…</source>
        <translation>导入课程，或重新导入…</translation>
    </message>
    <message>
        <source>Add a section from a folder…</source>
        <translation>从文件夹添加章节…</translation>
    </message>
    <message>
        <source>Import a course…</source>
        <translation>导入课程…</translation>
    </message>
    <message>
        <source>That is not possible</source>
        <translation>无法做到</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>然后：%1</translation>
    </message>
    <message>
        <source>This exercise is assessed.</source>
        <translation>此练习计入考核。</translation>
    </message>
    <message>
        <source>Question %1 of “%2” lacks a picture. Put it in, or delete the words that stand for it.</source>
        <translation>“%2”第 %1 题缺少图片。请补上图片，或删除代替它的文字。</translation>
    </message>
    <message>
        <source>Questions of “%1” that were added after the student finished it: %2. They earn nothing unless you type points.</source>
        <translation>该生答完“%1”之后新增的题目：%2 道。除非你输入分数，否则它们不得分。</translation>
    </message>
    <message>
        <source>No longer in the course: %1</source>
        <translation>已不在课程中：%1</translation>
    </message>
    <message>
        <source>Select only a number, such as 9.81, or nothing.</source>
        <translation>请只选中一个数字（如 9.81），或不选任何内容。</translation>
    </message>
    <message>
        <source>Show the way out of the building</source>
        <translation>显示走出这栋楼的路线</translation>
    </message>
    <message>
        <source>Elevator</source>
        <comment>another word for a lift</comment>
        <translation>升降机</translation>
    </message>
    <message>
        <source>%L1 m below it</source>
        <translation>其下方 %L1 米处</translation>
    </message>
    <message>
        <source>%L1 m above it</source>
        <translation>其上方 %L1 米处</translation>
    </message>
    <message>
        <source>%L1 m to its east</source>
        <translation>其东侧 %L1 米处</translation>
    </message>
    <message>
        <source>%L1 m to its west</source>
        <translation>其西侧 %L1 米处</translation>
    </message>
    <message>
        <source>%L1 m to its north</source>
        <translation>其北侧 %L1 米处</translation>
    </message>
    <message>
        <source>%L1 m to its south</source>
        <translation>其南侧 %L1 米处</translation>
    </message>
    <message>
        <source>A wall, a fence, water or a drop ends the way %1.</source>
        <translation>路在%1被墙、围栏、水面或落差阻断。</translation>
    </message>
    <message>
        <source>A step, a steep slope or a narrow gap ends the way %1.</source>
        <translation>路在%1被台阶、陡坡或窄口阻断。</translation>
    </message>
    <message>
        <source>See cause %1.</source>
        <translation>见原因 %1。</translation>
    </message>
    <message>
        <source>The obstacle is on the way there.</source>
        <translation>障碍在去那里的路上。</translation>
    </message>
    <message>
        <source>You now have version %1.</source>
        <translation>你现在使用的是第 %1 版。</translation>
    </message>
    <message>
        <source>Open a newer version…</source>
        <translation>打开新版本…</translation>
    </message>
    <message>
        <source>It is not a newer version of this course from the same teacher. You have version %1.</source>
        <translation>这不是同一位老师发布的本课程的新版本。你现在使用的是第 %1 版。</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comment:</source>
        <translation>老师的评语：</translation>
    </message>
    <message>
        <source>A corrected course file from your teacher. You keep your progress.</source>
        <translation>老师更正后的课程文件。你的进度会保留。</translation>
    </message>
    <message>
        <source>Written on %1</source>
        <translation>写于 %1</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>阅读材料</translation>
    </message>
    <message>
        <source>Give a number in %1, such as 2.5, 3/4 or 1.6 x 10^-19.</source>
        <translation>请输入以 %1 为单位的数字，例如 2.5、3/4 或 1.6 x 10^-19。</translation>
    </message>
    <message>
        <source>A number or its unit is unclear. Look at question %1</source>
        <translation>有数字或单位不明确。请查看第 %1 题</translation>
    </message>
    <message>
        <source>The door where you start</source>
        <translation>出发处的门</translation>
    </message>
    <message>
        <source>An entrance of “%1”</source>
        <translation>“%1”的一个入口</translation>
    </message>
    <message>
        <source>A door of “%1” (%2)</source>
        <translation>“%1”的一扇门（%2）</translation>
    </message>
    <message>
        <source>A door near “%1” (%2)</source>
        <translation>“%1”附近的一扇门（%2）</translation>
    </message>
    <message>
        <source>Ground where the map shows no path</source>
        <translation>地图上没有标出道路的地面</translation>
    </message>
    <message>
        <source>Entrance %1</source>
        <translation>入口 %1</translation>
    </message>
    <message>
        <source>It is damaged, or not the kind of document that its name says.</source>
        <translation>文件已损坏，或者不是其名称所表示的文档类型。</translation>
    </message>
    <message>
        <source>Adding a book</source>
        <translation>正在添加书籍</translation>
    </message>
    <message>
        <source>Can a wheelchair pass “%1”?</source>
        <translation>轮椅能通过“%1”吗？</translation>
    </message>
    <message>
        <source>Can a wheelchair pass its door?</source>
        <translation>轮椅能通过它的门吗？</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Guesses: %1</source>
        <translation>推测：%1</translation>
    </message>
    <message>
        <source>It is a stairwell.</source>
        <translation>这是楼梯间。</translation>
    </message>
    <message>
        <source>Confirm these first</source>
        <translation>请先确认这些</translation>
    </message>
    <message>
        <source>Places behind it</source>
        <translation>途经此处的地点数</translation>
    </message>
    <message>
        <source>The way</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Nobody has confirmed that a wheelchair can pass these</source>
        <translation>尚无人确认轮椅能否通过以下各处</translation>
    </message>
    <message>
        <source>On each plan, the way goes from the white dot to the red one.</source>
        <translation>在每张平面图上，路线从白点通往红点。</translation>
    </message>
    <message>
        <source>Near “%1”</source>
        <translation>“%1”附近</translation>
    </message>
</context>
</TS>

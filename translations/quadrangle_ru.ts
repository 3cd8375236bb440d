<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Tr</name>
    <message>
        <source>This is not OpenStreetMap data. Choose an .osm, .osm.gz, .osm.bz2 or .pbf file.</source>
        <translation>Это не данные OpenStreetMap. Выберите файл .osm, .osm.gz, .osm.bz2 или .pbf.</translation>
    </message>
    <message>
        <source>Assessed exercise. Questions: %1</source>
        <translation>Упражнение на оценку. Вопросов: %1</translation>
    </message>
    <message>
        <source>Practice exercise. Questions: %1</source>
        <translation>Тренировочное упражнение. Вопросов: %1</translation>
    </message>
</context>
<context>
    <name>quad::Tr</name>
    <message>
        <source>Compressing</source>
        <translation>Сжатие</translation>
    </message>
    <message>
        <source>Its Draco-compressed data is damaged.</source>
        <translation>Данные, сжатые Draco, повреждены.</translation>
    </message>
    <message>
        <source>The value of “%1” is out of range.</source>
        <translation>Значение «%1» вне допустимого диапазона.</translation>
    </message>
    <message>
        <source>An accessor has the unusable type “%1”.</source>
        <translation>У аксессора недопустимый тип «%1».</translation>
    </message>
    <message>
        <source>The %1 index %2 is out of range: there are %3.</source>
        <translation>Индекс %2 (%1) вне диапазона: всего элементов — %3.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Файл обрезан.</translation>
    </message>
    <message>
        <source>This is glTF version %1; only version 2 can be read.</source>
        <translation>Это glTF версии %1, а поддерживается только версия 2.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation>Это указатель Git LFS, а не сама модель.</translation>
    </message>
    <message>
        <source>This is not a glTF or GLB file.</source>
        <translation>Это не файл glTF или GLB.</translation>
    </message>
    <message>
        <source>The model&apos;s data is over the limit of %1 numbers.</source>
        <translation>Количество чисел в данных модели превышает предел (%1).</translation>
    </message>
    <message>
        <source>Its data is at “%1”, and models are never fetched from the network.</source>
        <translation>Данные находятся по адресу «%1», а модели из сети не загружаются.</translation>
    </message>
    <message>
        <source>Its data file “%1” is missing.</source>
        <translation>Нет файла данных «%1».</translation>
    </message>
    <message>
        <source>The data in %1 is cut short.</source>
        <translation>Данные обрезаны: %1.</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>буфер %1</translation>
    </message>
    <message>
        <source>Its meshopt-compressed data is damaged.</source>
        <translation>Данные, сжатые meshopt, повреждены.</translation>
    </message>
    <message>
        <source>An accessor reads past the end of buffer view %1.</source>
        <translation>Аксессор выходит за границу представления буфера %1.</translation>
    </message>
    <message>
        <source>An accessor has the unusable component type %1.</source>
        <translation>У аксессора недопустимый тип компонентов: %1.</translation>
    </message>
    <message>
        <source>A sparse accessor has an index that is out of range.</source>
        <translation>В разреженном аксессоре есть индекс вне диапазона.</translation>
    </message>
    <message>
        <source>The attributes of a mesh differ in length.</source>
        <translation>Атрибуты меша различаются по длине.</translation>
    </message>
    <message>
        <source>The vertex index %1 is out of range: the mesh has %2 vertices.</source>
        <translation>Индекс вершины %1 вне диапазона: всего вершин в меше — %2.</translation>
    </message>
    <message>
        <source>A vertex position is not a number.</source>
        <translation>Координата вершины не является числом.</translation>
    </message>
    <message>
        <source>It needs the extension %1, which Quadrangle does not support. Export it again without that.</source>
        <translation>Нужно расширение %1, которое Quadrangle не поддерживает. Экспортируйте модель без него.</translation>
    </message>
    <message>
        <source>Materials that use %1 are approximated.</source>
        <translation>Материалы с %1 показаны приближённо.</translation>
    </message>
    <message>
        <source>The extension %1 is ignored.</source>
        <translation>Расширение %1 пропущено.</translation>
    </message>
    <message>
        <source>Only the first four joints of each vertex are used.</source>
        <translation>Учитываются только первые четыре кости каждой вершины.</translation>
    </message>
    <message>
        <source>Points, lines and empty meshes are left out.</source>
        <translation>Точки, линии и пустые меши пропущены.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 nodes.</source>
        <translation>Число узлов модели превышает предел (%1).</translation>
    </message>
    <message>
        <source>Node %1 has two parents, or the nodes form a cycle.</source>
        <translation>У узла %1 два родителя, или узлы образуют цикл.</translation>
    </message>
    <message>
        <source>Only the main one of its %1 scenes is read.</source>
        <translation>Сцен в файле: %1. Читается только главная.</translation>
    </message>
    <message>
        <source>A skin has no joints.</source>
        <translation>В скине нет костей.</translation>
    </message>
    <message>
        <source>A skin has fewer matrices than joints.</source>
        <translation>В скине меньше матриц, чем костей.</translation>
    </message>
    <message>
        <source>The nodes form a cycle: node %1 is its own ancestor.</source>
        <translation>Узлы образуют цикл: узел %1 — собственный предок.</translation>
    </message>
    <message>
        <source>The nodes form a cycle, or are nested deeper than the limit of %1.</source>
        <translation>Узлы образуют цикл, или глубина их вложенности превышает предел (%1).</translation>
    </message>
    <message>
        <source>Accessor %1 holds a value that is not a number.</source>
        <translation>Аксессор %1 содержит нечисловое значение.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 parts.</source>
        <translation>Число частей модели превышает предел (%1).</translation>
    </message>
    <message>
        <source>The keys of the clip “%1” are damaged.</source>
        <translation>Ключевые кадры клипа «%1» повреждены.</translation>
    </message>
    <message>
        <source>Computer desk</source>
        <translation>Компьютерный стол</translation>
    </message>
    <message>
        <source>Desk for two</source>
        <translation>Парта на двоих</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Круглый стол</translation>
    </message>
    <message>
        <source>Long table</source>
        <translation>Длинный стол</translation>
    </message>
    <message>
        <source>Coffee table</source>
        <translation>Журнальный столик</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Стул</translation>
    </message>
    <message>
        <source>Office chair</source>
        <translation>Офисное кресло</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Кресло</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>Табурет</translation>
    </message>
    <message>
        <source>Beanbag</source>
        <translation>Кресло-мешок</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>Диван</translation>
    </message>
    <message>
        <source>Reception desk</source>
        <translation>Стойка администратора</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>Книжный шкаф</translation>
    </message>
    <message>
        <source>Low cabinet</source>
        <translation>Тумба</translation>
    </message>
    <message>
        <source>Lockers</source>
        <translation>Шкафчики</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>Учебный стол</translation>
    </message>
    <message>
        <source>Lectern</source>
        <translation>Кафедра</translation>
    </message>
    <message>
        <source>Whiteboard</source>
        <translation>Маркерная доска</translation>
    </message>
    <message>
        <source>Water cooler</source>
        <translation>Кулер</translation>
    </message>
    <message>
        <source>Theatre seat</source>
        <translation>Театральное кресло</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Верстак</translation>
    </message>
    <message>
        <source>Tea trolley</source>
        <translation>Чайная тележка</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>Камин</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Монитор</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>Ноутбук</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>Server rack</source>
        <translation>Серверная стойка</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Принтер</translation>
    </message>
    <message>
        <source>Robot arm</source>
        <translation>Роборука</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>Телевизор</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Растение</translation>
    </message>
    <message>
        <source>Potted palm</source>
        <translation>Пальма в кадке</translation>
    </message>
    <message>
        <source>Small pot</source>
        <translation>Горшочек</translation>
    </message>
    <message>
        <source>Planter</source>
        <translation>Кашпо</translation>
    </message>
    <message>
        <source>Floor lamp</source>
        <translation>Торшер</translation>
    </message>
    <message>
        <source>Desk lamp</source>
        <translation>Настольная лампа</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Ковёр</translation>
    </message>
    <message>
        <source>Long rug</source>
        <translation>Ковровая дорожка</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Стопка книг</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Глобус</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Телескоп</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Модель планет</translation>
    </message>
    <message>
        <source>Maze table</source>
        <translation>Стол-лабиринт</translation>
    </message>
    <message>
        <source>Sculpture</source>
        <translation>Скульптура</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Мольберт</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>Занавес</translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation>Настенные часы</translation>
    </message>
    <message>
        <source>Noticeboard</source>
        <translation>Доска объявлений</translation>
    </message>
    <message>
        <source>Poster frame</source>
        <translation>Рамка для плаката</translation>
    </message>
    <message>
        <source>Wall sign</source>
        <translation>Табличка</translation>
    </message>
    <message>
        <source>Standing sign</source>
        <translation>Указатель</translation>
    </message>
    <message>
        <source>Room, 14 × 10 m</source>
        <translation>Комната 14 × 10 м</translation>
    </message>
    <message>
        <source>Room, 8 × 6 m</source>
        <translation>Комната 8 × 6 м</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Перегородка</translation>
    </message>
    <message>
        <source>Platform with steps</source>
        <translation>Помост со ступенями</translation>
    </message>
    <message>
        <source>Mezzanine</source>
        <translation>Антресоль</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Пандус</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Лифт</translation>
    </message>
    <message>
        <source>Lift doors</source>
        <translation>Двери лифта</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Перила</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Колонна</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Tree in blossom</source>
        <translation>Цветущее дерево</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Сосна</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>Пальма</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Куст</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Валун</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Скамейка</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Фонарь</translation>
    </message>
    <message>
        <source>Plaza</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>Flower bed</source>
        <translation>Клумба</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Пруд</translation>
    </message>
    <message>
        <source>Tennis court</source>
        <translation>Теннисный корт</translation>
    </message>
    <message>
        <source>Parasol</source>
        <translation>Зонт</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Дорожка</translation>
    </message>
    <message>
        <source>Pier</source>
        <translation>Причал</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>Парусник</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Маяк</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Облако</translation>
    </message>
    <message>
        <source>Round island</source>
        <translation>Круглый остров</translation>
    </message>
    <message>
        <source>Clock hall</source>
        <translation>Корпус с часами</translation>
    </message>
    <message>
        <source>Domed library</source>
        <translation>Библиотека с куполом</translation>
    </message>
    <message>
        <source>Glass tower</source>
        <translation>Стеклянная башня</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>Обсерватория</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Мастерская</translation>
    </message>
    <message>
        <source>Tiered pavilion</source>
        <translation>Ярусный павильон</translation>
    </message>
    <message>
        <source>Person in teal</source>
        <translation>Человек в бирюзовом</translation>
    </message>
    <message>
        <source>Person in coral</source>
        <translation>Человек в коралловом</translation>
    </message>
    <message>
        <source>Person in gold</source>
        <translation>Человек в золотистом</translation>
    </message>
    <message>
        <source>Professor</source>
        <translation>Профессор</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Охранник</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>Библиотекарь</translation>
    </message>
    <message>
        <source>Person in green</source>
        <translation>Человек в зелёном</translation>
    </message>
    <message>
        <source>Person in blue</source>
        <translation>Человек в синем</translation>
    </message>
    <message>
        <source>Receptionist</source>
        <translation>Администратор</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Гид</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Конструкции</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Мебель</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Ландшафт</translation>
    </message>
    <message>
        <source>Colleges</source>
        <translation>Колледжи</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Компьютеры</translation>
    </message>
    <message>
        <source>Plants, signs and decor</source>
        <translation>Растения, таблички, декор</translation>
    </message>
    <message>
        <source>Receptionists and guides</source>
        <translation>Администраторы и гиды</translation>
    </message>
    <message>
        <source>The node “%1” has a transform that is not a number.</source>
        <translation>В преобразовании узла «%1» есть нечисловое значение.</translation>
    </message>
    <message>
        <source>The model draws more than the limit of %1 triangles.</source>
        <translation>Число треугольников модели превышает предел (%1).</translation>
    </message>
    <message>
        <source>The mesh “%1” uses a joint index that is out of range.</source>
        <translation>В меше «%1» есть индекс кости вне диапазона.</translation>
    </message>
    <message>
        <source>The file holds no meshes and no empties.</source>
        <translation>В файле нет ни мешей, ни пустышек.</translation>
    </message>
    <message>
        <source>The built-in kit has no piece called “%1”.</source>
        <translation>Во встроенном наборе нет элемента «%1».</translation>
    </message>
    <message>
        <source>The project has no model with the id %1.</source>
        <translation>В проекте нет модели с идентификатором %1.</translation>
    </message>
    <message>
        <source>Loading models</source>
        <translation>Загрузка моделей</translation>
    </message>
    <message>
        <source>The texture “%1” is left out: it is over the limit of %2 pixels a side.</source>
        <translation>Текстура «%1» пропущена: её сторона превышает предел в %2 пикс.</translation>
    </message>
    <message>
        <source>The texture “%1” is left out: it is damaged or not an image that can be read.</source>
        <translation>Текстура «%1» пропущена: она повреждена или её формат не поддерживается.</translation>
    </message>
    <message>
        <source>The texture “%1” is on the network, and is not fetched.</source>
        <translation>Текстура «%1» находится в сети и не загружается.</translation>
    </message>
    <message>
        <source>The texture “%1” is missing.</source>
        <translation>Текстура «%1» не найдена.</translation>
    </message>
    <message>
        <source>Line %1: the caption ends before it starts.</source>
        <translation>Строка %1: субтитр заканчивается раньше, чем начинается.</translation>
    </message>
    <message>
        <source>Line %1: the times cannot be read. Write them like 00:01:02,500 --&gt; 00:01:05,000.</source>
        <translation>Строка %1: не удаётся прочитать время. Запишите его так: 00:01:02,500 --&gt; 00:01:05,000.</translation>
    </message>
    <message>
        <source>The file holds no captions. Save them as SRT or WebVTT.</source>
        <translation>В файле нет субтитров. Сохраните их в формате SRT или WebVTT.</translation>
    </message>
    <message>
        <source>Its folder cannot be created.</source>
        <translation>Не удаётся создать папку для файла.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Не удаётся записать файл: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Не удаётся прочитать файл: %1.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Файл не существует.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Это папка или устройство, а не файл.</translation>
    </message>
    <message>
        <source>You do not have permission to read the file.</source>
        <translation>У вас нет прав на чтение файла.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Размер файла превышает предел в %1 МБ.</translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation>Файл обрывается на строке %1.</translation>
    </message>
    <message>
        <source>The JSON is not valid at line %1: %2.</source>
        <translation>Ошибка JSON в строке %1: %2.</translation>
    </message>
    <message>
        <source>The file does not hold a JSON object.</source>
        <translation>Файл не содержит объекта JSON.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>The file is not an MP4 or WebM video.</source>
        <translation>Это не видео MP4 или WebM.</translation>
    </message>
    <message>
        <source>The video is damaged or cut short.</source>
        <translation>Видео повреждено или обрезано.</translation>
    </message>
    <message>
        <source>The file is not a sound, or is damaged. Save it as WAV, MP3, Ogg or M4A.</source>
        <translation>Файл не звуковой или повреждён. Сохраните его в формате WAV, MP3, Ogg или M4A.</translation>
    </message>
    <message>
        <source>The file is not a PDF.</source>
        <translation>Это не файл PDF.</translation>
    </message>
    <message>
        <source>The PDF is damaged or cut short.</source>
        <translation>Файл PDF повреждён или обрезан.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 pixels a side.</source>
        <translation>Сторона изображения превышает предел в %1 пикс.</translation>
    </message>
    <message>
        <source>The file is not a picture, or is damaged. Save it as PNG or JPEG.</source>
        <translation>Файл не является изображением или повреждён. Сохраните его в формате PNG или JPEG.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>Неизвестная кодировка «%1».</translation>
    </message>
    <message>
        <source>The file is not text in the encoding %1.</source>
        <translation>Файл не является текстом в кодировке %1.</translation>
    </message>
    <message>
        <source>The file is not plain text. Save it as text, in UTF-8.</source>
        <translation>Это не обычный текстовый файл. Сохраните его как текст в UTF-8.</translation>
    </message>
    <message>
        <source>The encoding of the text cannot be told. Save it as UTF-8.</source>
        <translation>Не удаётся определить кодировку текста. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>interlaced H.264</source>
        <translation>чересстрочный H.264</translation>
    </message>
    <message>
        <source>The file holds no picture, or is damaged.</source>
        <translation>Файл не содержит изображения или повреждён.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Упаковка</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Get a new copy.</source>
        <translation>Файл повреждён или обрезан. Получите новую копию.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” in it is larger than it may be.</source>
        <translation>Файл повреждён: размер «%1» в нём больше допустимого.</translation>
    </message>
    <message>
        <source>The file is damaged: its manifest is that of another course or version.</source>
        <translation>Файл повреждён: его манифест относится к другому курсу или версии.</translation>
    </message>
    <message>
        <source>The course cannot be stored in this folder.</source>
        <translation>Не удаётся сохранить курс в этой папке.</translation>
    </message>
    <message>
        <source>The course would expand to more than 100 times the size of its file.</source>
        <translation>После распаковки курс превысил бы размер своего файла более чем в 100 раз.</translation>
    </message>
    <message>
        <source>This is not a Quadrangle course file.</source>
        <translation>Это не файл курса Quadrangle.</translation>
    </message>
    <message>
        <source>“%1” cannot be unpacked: %2.</source>
        <translation>Не удаётся распаковать «%1»: %2.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” in it does not match its checksum.</source>
        <translation>Файл повреждён: не совпадает контрольная сумма «%1».</translation>
    </message>
    <message>
        <source>The disk lacks the %1 MB needed to unpack the course.</source>
        <translation>На диске не хватает места: для распаковки курса нужно %1 МБ.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” does not belong in it.</source>
        <translation>Файл повреждён: в нём не должно быть «%1».</translation>
    </message>
    <message>
        <source>Checking the course</source>
        <translation>Проверка курса</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing from it.</source>
        <translation>Файл повреждён: в нём отсутствует «%1».</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Подключение</translation>
    </message>
    <message>
        <source>The copy on this computer is used. %1</source>
        <translation>Используется копия на этом компьютере. %1</translation>
    </message>
    <message>
        <source>The file is not a newer version of this course.</source>
        <translation>Файл не является более новой версией этого курса.</translation>
    </message>
    <message>
        <source>The server answered %1 (%2).</source>
        <translation>Ответ сервера: %1 (%2).</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>Сервер не ответил вовремя.</translation>
    </message>
    <message>
        <source>The connection was cut before the whole file had arrived.</source>
        <translation>Соединение прервалось до окончания загрузки файла.</translation>
    </message>
    <message>
        <source>It cannot be downloaded: %1.</source>
        <translation>Не удаётся скачать: %1.</translation>
    </message>
    <message>
        <source>The server redirects to %1, which is not safe to follow.</source>
        <translation>Сервер перенаправляет на небезопасный адрес %1.</translation>
    </message>
    <message>
        <source>The server redirects too many times.</source>
        <translation>Слишком много перенаправлений на сервере.</translation>
    </message>
    <message>
        <source>This is not a web address. It must begin with https:// or http://.</source>
        <translation>Это не веб-адрес. Он должен начинаться с https:// или http://.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Скачивание</translation>
    </message>
    <message>
        <source>The course&apos;s manifest is damaged.</source>
        <translation>Манифест курса повреждён.</translation>
    </message>
    <message>
        <source>The course was made by a newer Quadrangle (format %1; this one reads up to %2). Update the player to open it.</source>
        <translation>Курс создан в более новой версии Quadrangle (формат %1, а эта читает форматы до %2). Чтобы открыть его, обновите плеер.</translation>
    </message>
    <message>
        <source>The course has more than the limit of %1 files.</source>
        <translation>Число файлов курса превышает предел (%1).</translation>
    </message>
    <message>
        <source>The course names a file “%1”, which is not a safe path inside its folder.</source>
        <translation>В курсе указан файл «%1» с небезопасным путём: он может вести за пределы папки курса.</translation>
    </message>
    <message>
        <source>The course is larger than the limit of %1 MB.</source>
        <translation>Размер курса превышает предел в %1 МБ.</translation>
    </message>
    <message>
        <source>Summing the files</source>
        <translation>Подсчёт контрольных сумм</translation>
    </message>
    <message>
        <source>The course no longer has this question.</source>
        <translation>Этого вопроса больше нет в курсе.</translation>
    </message>
    <message>
        <source>No attempts are left.</source>
        <translation>Попыток не осталось.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Файл повреждён.</translation>
    </message>
    <message>
        <source>Type your student id.</source>
        <translation>Введите номер студента.</translation>
    </message>
    <message>
        <source>This profile has a password.</source>
        <translation>Этот профиль защищён паролем.</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>Неверный пароль.</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>Введите своё имя.</translation>
    </message>
    <message>
        <source>This is not a Quadrangle profile.</source>
        <translation>Это не профиль Quadrangle.</translation>
    </message>
    <message>
        <source>This course is already open under your name in another window. Close that first.</source>
        <translation>Этот курс уже открыт под вашим именем в другом окне. Сначала закройте его.</translation>
    </message>
    <message>
        <source>Your progress cannot be saved: %1.</source>
        <translation>Не удаётся сохранить ваш прогресс: %1.</translation>
    </message>
    <message>
        <source>It was made by a newer Quadrangle. Update Quadrangle to open it.</source>
        <translation>Файл создан в более новой версии Quadrangle. Чтобы открыть его, обновите Quadrangle.</translation>
    </message>
    <message>
        <source>The file is damaged, and cannot be set aside.</source>
        <translation>Файл повреждён, и сохранить его отдельно не удаётся.</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>файл повреждён</translation>
    </message>
    <message>
        <source>This is not a Quadrangle result.</source>
        <translation>Это не файл результатов Quadrangle.</translation>
    </message>
    <message>
        <source>Talk to %1</source>
        <translation>Поговорить: %1</translation>
    </message>
    <message>
        <source>Visit “%1”</source>
        <translation>Посетить «%1»</translation>
    </message>
    <message>
        <source>Watch “%1”</source>
        <translation>Посмотреть «%1»</translation>
    </message>
    <message>
        <source>Read “%1”</source>
        <translation>Прочитать «%1»</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>стр. %1</translation>
    </message>
    <message>
        <source>Place a spawn point on the floor to measure from</source>
        <translation>Поставьте на пол точку появления, чтобы измерять от неё</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%L1 м</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Только персонал</translation>
    </message>
    <message>
        <source>Cost ×%1</source>
        <translation>Стоимость ×%1</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>Можно ходить</translation>
    </message>
    <message>
        <source>A wheelchair user can get here</source>
        <translation>Доступно на коляске</translation>
    </message>
    <message>
        <source>On foot only</source>
        <translation>Только пешком</translation>
    </message>
    <message>
        <source>Reachable floor</source>
        <translation>Достижимый пол</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Острова</translation>
    </message>
    <message>
        <source>Area costs</source>
        <translation>Стоимость областей</translation>
    </message>
    <message>
        <source>Distance from the spawn point</source>
        <translation>Расстояние от точки появления</translation>
    </message>
    <message>
        <source>Step-free access</source>
        <translation>Доступ без ступеней</translation>
    </message>
    <message>
        <source>The goal&apos;s polygon now has the least f, %1 m, so the search stops and follows the parents back to get the corridor.</source>
        <translation>Теперь наименьшее f (%L1 м) у полигона цели, поэтому поиск завершается и по родителям восстанавливает коридор.</translation>
    </message>
    <message>
        <source>f = g + h = %1 walked + %2 to go = %3 m</source>
        <translation>f = g + h = пройдено %1 + осталось %2 = %L3 м</translation>
    </message>
    <message>
        <source>A* closes the start&apos;s polygon (%1)</source>
        <translation>A* закрывает полигон старта (%1)</translation>
    </message>
    <message>
        <source>Of the open (green) polygons the yellow one has the least f (%1), so it is closed</source>
        <translation>Среди открытых (зелёных) полигонов наименьшее f у жёлтого (%1), поэтому он закрывается</translation>
    </message>
    <message>
        <source>%1; it offers no better way to any neighbour.</source>
        <translation>%1; лучшего пути ни к одному соседу он не даёт.</translation>
    </message>
    <message>
        <source>%1, and one neighbour gets a new or lower score.</source>
        <translation>%1; один сосед получает новую или меньшую оценку.</translation>
    </message>
    <message>
        <source>%2, and %1 neighbours get a new or lower score.</source>
        <translation>%2; соседей с новой или меньшей оценкой: %1.</translation>
    </message>
    <message>
        <source>The goal, a portal of no width,</source>
        <translation>цель (портал нулевой ширины)</translation>
    </message>
    <message>
        <source>The right end of portal %1</source>
        <translation>правая точка портала %1</translation>
    </message>
    <message>
        <source>The left end of portal %1</source>
        <translation>левая точка портала %1</translation>
    </message>
    <message>
        <source>Start: the apex and both sides of the funnel begin at the start point.</source>
        <translation>Начало: вершина и обе стороны воронки находятся в точке старта.</translation>
    </message>
    <message>
        <source>Narrow: %1 is not outside the right side, so the right side moves to it.</source>
        <translation>Сужение: %1 не выходит за правую сторону, поэтому правая сторона сдвигается к ней.</translation>
    </message>
    <message>
        <source>Narrow: %1 is not outside the left side, so the left side moves to it.</source>
        <translation>Сужение: %1 не выходит за левую сторону, поэтому левая сторона сдвигается к ней.</translation>
    </message>
    <message>
        <source>Keep: %1 would widen the funnel, so the right side stays.</source>
        <translation>Без изменений: %1 расширила бы воронку, поэтому правая сторона остаётся на месте.</translation>
    </message>
    <message>
        <source>Keep: %1 would widen the funnel, so the left side stays.</source>
        <translation>Без изменений: %1 расширила бы воронку, поэтому левая сторона остаётся на месте.</translation>
    </message>
    <message>
        <source>Corner: %1 crosses the left side, so the left point joins the path as the new apex and the scan restarts after portal %2.</source>
        <translation>Угол: %1 заходит за левую сторону, поэтому конец левой стороны входит в путь как новая вершина, а обход возобновляется после портала %2.</translation>
    </message>
    <message>
        <source>Corner: %1 crosses the right side, so the right point joins the path as the new apex and the scan restarts after portal %2.</source>
        <translation>Угол: %1 заходит за правую сторону, поэтому конец правой стороны входит в путь как новая вершина, а обход возобновляется после портала %2.</translation>
    </message>
    <message>
        <source>Finish: the goal can be seen from the apex, so a straight line to it completes the path.</source>
        <translation>Конец: цель видна из вершины, и прямая до неё завершает путь.</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>вершина</translation>
    </message>
    <message>
        <source>left</source>
        <translation>слева</translation>
    </message>
    <message>
        <source>right</source>
        <translation>справа</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>портал %1</translation>
    </message>
    <message>
        <source>The PDF is protected by a password. Save a copy without one.</source>
        <translation>Файл PDF защищён паролем. Сохраните копию без пароля.</translation>
    </message>
    <message>
        <source>The file is not a PDF, or is damaged or cut short.</source>
        <translation>Это не PDF, либо файл повреждён или обрезан.</translation>
    </message>
    <message>
        <source>Opening the book…</source>
        <translation>Книга открывается…</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Разблокировать</translation>
    </message>
    <message>
        <source>That password is not right. Try again.</source>
        <translation>Неверный пароль. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>This book is locked. Type the password that your teacher gave you.</source>
        <translation>Книга защищена. Введите пароль, который дал преподаватель.</translation>
    </message>
    <message>
        <source>Thumbnails and contents</source>
        <translation>Миниатюры и оглавление</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>Номер страницы</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>из %1</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Fit the width</source>
        <translation>По ширине</translation>
    </message>
    <message>
        <source>Fit the page</source>
        <translation>Страница целиком</translation>
    </message>
    <message>
        <source>Search this book</source>
        <translation>Поиск в книге</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>%1 found, searching (%2%)</source>
        <translation>Найдено: %1, идёт поиск (%2%)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation>Миниатюры</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Оглавление</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Select this page</source>
        <translation>Выделить страницу</translation>
    </message>
    <message>
        <source>Videos cannot be played, because this computer has no video backend. On Linux, install GStreamer&apos;s base, good and bad plugins.</source>
        <translation>Видео не воспроизводится: на этом компьютере нет нужных компонентов. В Linux установите плагины GStreamer base, good и bad.</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Расшифровка</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Субтитры</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Видео</translation>
    </message>
    <message>
        <source>Save it as MP4 (H.264 with AAC) or WebM.</source>
        <translation>Сохраните его в формате MP4 (H.264 с AAC) или WebM.</translation>
    </message>
    <message>
        <source>The video cannot be played: %1 %2</source>
        <translation>Не удаётся воспроизвести видео: %1 %2</translation>
    </message>
    <message>
        <source>No picture could be decoded. %1</source>
        <translation>Не удалось декодировать изображение. %1</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Видео открывается…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимый</translation>
    </message>
    <message>
        <source>Collision only</source>
        <translation>Только столкновения</translation>
    </message>
    <message>
        <source>Ignored by the bake</source>
        <translation>Не запекается</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрытый</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Z вверх</translation>
    </message>
    <message>
        <source>X is up</source>
        <translation>X вверх</translation>
    </message>
    <message>
        <source>Keep as a name only</source>
        <translation>Оставить только имя</translation>
    </message>
    <message>
        <source>College anchor</source>
        <translation>Участок колледжа</translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation>Точка появления</translation>
    </message>
    <message>
        <source>Patrol route</source>
        <translation>Маршрут патруля</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>The author and the licence, for the credits that students get.</source>
        <translation>Автор и лицензия — для списка авторов, который получат студенты.</translation>
    </message>
    <message>
        <source>Welcome! Have a look round.</source>
        <translation>Добро пожаловать! Осмотритесь.</translation>
    </message>
    <message>
        <source>Hello! Have you tried the bookshelf?</source>
        <translation>Привет! Уже заглядывали в книжный шкаф?</translation>
    </message>
    <message>
        <source>Just doing my rounds.</source>
        <translation>Просто делаю обход.</translation>
    </message>
    <message>
        <source>Shall I show you the way?</source>
        <translation>Показать вам дорогу?</translation>
    </message>
    <message>
        <source>Yes, please.</source>
        <translation>Да, пожалуйста.</translation>
    </message>
    <message>
        <source>No, thank you.</source>
        <translation>Нет, спасибо.</translation>
    </message>
    <message>
        <source>Follow me.</source>
        <translation>Идите за мной.</translation>
    </message>
    <message>
        <source>Own wait</source>
        <translation>Своя пауза</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Follow target</source>
        <translation>Следовать за целью</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Патрулировать</translation>
    </message>
    <message>
        <source>Patrol and follow</source>
        <translation>Патруль и погоня</translation>
    </message>
    <message>
        <source>Student says</source>
        <translation>Ответ студента</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Затем</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>Говорит</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Голос</translation>
    </message>
    <message>
        <source>The student enters a zone</source>
        <translation>Студент входит в зону</translation>
    </message>
    <message>
        <source>A line is spoken</source>
        <translation>Звучит реплика</translation>
    </message>
    <message>
        <source>A task finishes</source>
        <translation>Задание завершено</translation>
    </message>
    <message>
        <source>It reaches its destination</source>
        <translation>Дошёл до места</translation>
    </message>
    <message>
        <source>Its path is blocked</source>
        <translation>Путь перекрыт</translation>
    </message>
    <message>
        <source>It reaches a patrol point</source>
        <translation>Дошёл до точки патруля</translation>
    </message>
    <message>
        <source>Its patrol starts</source>
        <translation>Начал патрулировать</translation>
    </message>
    <message>
        <source>Its patrol is completed</source>
        <translation>Закончил патрулировать</translation>
    </message>
    <message>
        <source>It starts following</source>
        <translation>Начал следовать</translation>
    </message>
    <message>
        <source>It stops following</source>
        <translation>Перестал следовать</translation>
    </message>
    <message>
        <source>Its speed changes</source>
        <translation>Скорость изменилась</translation>
    </message>
    <message>
        <source>Its path is updated</source>
        <translation>Путь обновился</translation>
    </message>
    <message>
        <source>Its path status changes</source>
        <translation>Состояние пути изменилось</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Сказать</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Проиграть звук</translation>
    </message>
    <message>
        <source>Play a clip</source>
        <translation>Проиграть клип</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Бег</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Ходьба</translation>
    </message>
    <message>
        <source>Change mode</source>
        <translation>Сменить режим</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Lead the student to</source>
        <translation>Отвести студента</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Зона</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Реплика</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>0 means any point.</source>
        <translation>0 — любая точка.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Клип</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Только раз</translation>
    </message>
    <message>
        <source>Once on each visit to the studio.</source>
        <translation>Один раз за каждое посещение студии.</translation>
    </message>
    <message>
        <source>With none, it is guessed from the clips&apos; names.</source>
        <translation>Если не выбран, подбирается по названиям клипов.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Покой</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Взмах рукой</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Разговор</translation>
    </message>
    <message>
        <source>How fast the clip covers ground at its own tempo. If feet slide forwards, lower it.</source>
        <translation>Скорость движения в клипе при его исходном темпе. Если ноги скользят вперёд, уменьшите её.</translation>
    </message>
    <message>
        <source>Walk clip covers</source>
        <translation>Темп клипа ходьбы</translation>
    </message>
    <message>
        <source>Run clip covers</source>
        <translation>Темп клипа бега</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Персонаж</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Such as “Librarian”.</source>
        <translation>Например, «Библиотекарь».</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>Without one, the model&apos;s face is shown.</source>
        <translation>Если его нет, показывается лицо модели.</translation>
    </message>
    <message>
        <source>Gives tasks</source>
        <translation>Выдаёт задания</translation>
    </message>
    <message>
        <source>Greets a student within 2 m, and opens the task centre.</source>
        <translation>Приветствует студента в пределах 2 м и открывает центр заданий.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Stop within</source>
        <translation>Остановка за</translation>
    </message>
    <message>
        <source>The stopping distance, from the target and from patrol points.</source>
        <translation>На каком расстоянии от цели и точек патруля останавливаться.</translation>
    </message>
    <message>
        <source>Trigger distance</source>
        <translation>Радиус активации</translation>
    </message>
    <message>
        <source>It moves only while the target is this near. 0 means always.</source>
        <translation>Движется, только пока цель не дальше этого. 0 — всегда.</translation>
    </message>
    <message>
        <source>It leaves its patrol when the target is this near.</source>
        <translation>Прерывает патруль, когда цель подходит так близко.</translation>
    </message>
    <message>
        <source>It gives up when the target is further than this. 0 means never.</source>
        <translation>Отстаёт, когда цель дальше этого. 0 — никогда.</translation>
    </message>
    <message>
        <source>Walking speed</source>
        <translation>Скорость ходьбы</translation>
    </message>
    <message>
        <source>Running speed</source>
        <translation>Скорость бега</translation>
    </message>
    <message>
        <source>Run to follow</source>
        <translation>Следовать бегом</translation>
    </message>
    <message>
        <source>Patrol wait</source>
        <translation>Пауза патруля</translation>
    </message>
    <message>
        <source>How long the character stands at each stop.</source>
        <translation>Сколько персонаж стоит на каждой остановке.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Start again after the last point.</source>
        <translation>После последней точки начинать заново.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Update the path</source>
        <translation>Обновлять путь</translation>
    </message>
    <message>
        <source>Otherwise it finishes each path before looking for its target again.</source>
        <translation>Иначе сначала проходит путь до конца и лишь потом снова ищет цель.</translation>
    </message>
    <message>
        <source>Update every</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>Debug log</source>
        <translation>Журнал отладки</translation>
    </message>
    <message>
        <source>Also writes its events to the player&apos;s standard error.</source>
        <translation>Также выводит события в стандартный поток ошибок плеера.</translation>
    </message>
    <message>
        <source>Patrol points</source>
        <translation>Точки патруля</translation>
    </message>
    <message>
        <source>Patrol zone</source>
        <translation>Зона патруля</translation>
    </message>
    <message>
        <source>With a zone, the character ignores the points and wanders inside it.</source>
        <translation>Если задана зона, персонаж бродит по ней, не учитывая точки.</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Диалог</translation>
    </message>
    <message>
        <source>The first line is said to a student who comes near.</source>
        <translation>Первую реплику слышит подошедший студент.</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Реакции</translation>
    </message>
    <message>
        <source>When something happens, the character can speak, run, or lead the way.</source>
        <translation>В ответ на событие персонаж может заговорить, побежать или показать дорогу.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Клипы</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартный</translation>
    </message>
    <message>
        <source>Classmate</source>
        <translation>Однокурсник</translation>
    </message>
    <message>
        <source>Single choice</source>
        <translation>Один ответ</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Несколько ответов</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Верно или неверно</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Короткий ответ</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>Соответствие</translation>
    </message>
    <message>
        <source>Open answer</source>
        <translation>Открытый ответ</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Text only</source>
        <translation>Только текст</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Goes with</source>
        <translation>Пара</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Доля баллов</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Пояснение</translation>
    </message>
    <message>
        <source>Students do not see it.</source>
        <translation>Студенты его не видят.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Starts as</source>
        <translation>Заготовка</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Введение</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>0 means any number. The best attempt counts.</source>
        <translation>0 — без ограничений. Засчитывается лучшая попытка.</translation>
    </message>
    <message>
        <source>Shuffle questions</source>
        <translation>Перемешать вопросы</translation>
    </message>
    <message>
        <source>Shuffle options</source>
        <translation>Перемешать варианты</translation>
    </message>
    <message>
        <source>Body radius</source>
        <translation>Радиус тела</translation>
    </message>
    <message>
        <source>Body height</source>
        <translation>Высота тела</translation>
    </message>
    <message>
        <source>The lowest ceiling people can pass under.</source>
        <translation>Самый низкий потолок, под которым можно пройти.</translation>
    </message>
    <message>
        <source>Highest step</source>
        <translation>Макс. ступень</translation>
    </message>
    <message>
        <source>Anything higher is walked round.</source>
        <translation>Всё, что выше, обходят.</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Макс. уклон</translation>
    </message>
    <message>
        <source>Steeper ground counts as a wall.</source>
        <translation>Более крутой склон считается стеной.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Размер ячейки</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Высота ячейки</translation>
    </message>
    <message>
        <source>Heights are rounded to this.</source>
        <translation>Высоты округляются с таким шагом.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Размер плитки</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>яч.</translation>
    </message>
    <message>
        <source>An edit rebuilds whole tiles. Smaller tiles follow edits faster; larger ones make fewer polygons.</source>
        <translation>При правке плитки перестраиваются целиком. Мелкие обновляются быстрее, крупные дают меньше полигонов.</translation>
    </message>
    <message>
        <source>Smallest island</source>
        <translation>Мин. остров</translation>
    </message>
    <message>
        <source>Smaller patches that lie within one tile are dropped.</source>
        <translation>Меньшие участки в пределах одной плитки отбрасываются.</translation>
    </message>
    <message>
        <source>Longest edge</source>
        <translation>Макс. ребро</translation>
    </message>
    <message>
        <source>Longer edges along walls are split. 0 means no limit.</source>
        <translation>Более длинные рёбра вдоль стен делятся. 0 — без ограничений.</translation>
    </message>
    <message>
        <source>Edge error</source>
        <translation>Допуск ребра</translation>
    </message>
    <message>
        <source>Polygon corners</source>
        <translation>Углы полигона</translation>
    </message>
    <message>
        <source>The most corners of one polygon. 3 gives triangles.</source>
        <translation>Наибольшее число углов полигона. 3 — треугольники.</translation>
    </message>
    <message>
        <source>Height sampling</source>
        <translation>Шаг замера высот</translation>
    </message>
    <message>
        <source>How far apart heights are measured on stairs and slopes.</source>
        <translation>Как часто измеряется высота на лестницах и склонах.</translation>
    </message>
    <message>
        <source>Height error</source>
        <translation>Допуск высоты</translation>
    </message>
    <message>
        <source>How far, in cell heights, the surface may stray from those samples.</source>
        <translation>Насколько поверхность может отходить от этих замеров (в высотах ячейки).</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>A clip of the model to play in a loop.</source>
        <translation>Клип модели, который проигрывается по кругу.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Твёрдый</translation>
    </message>
    <message>
        <source>People walk on it or round it, not through it.</source>
        <translation>Люди ходят по объекту или вокруг него, но не насквозь.</translation>
    </message>
    <message>
        <source>Plot size</source>
        <translation>Размер участка</translation>
    </message>
    <message>
        <source>The side of the square that a building is fitted to.</source>
        <translation>Сторона квадрата, в который вписывается здание.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Обложка</translation>
    </message>
    <message>
        <source>Without one, a cover is made from the title.</source>
        <translation>Если её нет, обложка создаётся из названия.</translation>
    </message>
    <message>
        <source>Videos and PDFs</source>
        <translation>Видео и PDF</translation>
    </message>
    <message>
        <source>Exercises on its computer</source>
        <translation>Упражнения на компьютере</translation>
    </message>
    <message>
        <source>Path Lab</source>
        <translation>Лаб. путей</translation>
    </message>
    <message>
        <source>Students can step through A* and the funnel on this studio&apos;s floor.</source>
        <translation>Студенты смогут по шагам разобрать A* и воронку на полу этой студии.</translation>
    </message>
    <message>
        <source>Nobody may enter</source>
        <translation>Вход запрещён</translation>
    </message>
    <message>
        <source>Avoid if possible</source>
        <translation>По возможности обходить</translation>
    </message>
    <message>
        <source>Walking area</source>
        <translation>Область ходьбы</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Стоимость</translation>
    </message>
    <message>
        <source>With “Avoid if possible”, a metre here counts as this many elsewhere.</source>
        <translation>В режиме «По возможности обходить» метр здесь считается за столько обычных.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Переход</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Другой конец</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>В обе стороны</translation>
    </message>
    <message>
        <source>Step-free</source>
        <translation>Без ступеней</translation>
    </message>
    <message>
        <source>A wheelchair user can take it, as with a lift.</source>
        <translation>Подходит для человека на коляске, как лифт.</translation>
    </message>
    <message>
        <source>Trigger zone</source>
        <translation>Зона-триггер</translation>
    </message>
    <message>
        <source>Camera zone</source>
        <translation>Зона камеры</translation>
    </message>
    <message>
        <source>Look towards</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>The arrow in the scene shows where the camera will look.</source>
        <translation>Стрелка в сцене показывает, куда будет смотреть камера.</translation>
    </message>
    <message>
        <source>Look down by</source>
        <translation>Наклон вниз</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>A negative value mirrors the model.</source>
        <translation>Отрицательное значение отражает модель.</translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation>Азимут солнца</translation>
    </message>
    <message>
        <source>Sun height</source>
        <translation>Высота солнца</translation>
    </message>
    <message>
        <source>Fill light</source>
        <translation>Подсветка</translation>
    </message>
    <message>
        <source>Warm light on walls that the sun does not reach.</source>
        <translation>Тёплый свет на стенах, куда не попадает солнце.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Горизонт</translation>
    </message>
    <message>
        <source>Haze distance</source>
        <translation>Дальность дымки</translation>
    </message>
    <message>
        <source>Things this far away fade halfway into the horizon.</source>
        <translation>На таком расстоянии предметы наполовину сливаются с горизонтом.</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Море</translation>
    </message>
    <message>
        <source>Water to the horizon, with clouds above it.</source>
        <translation>Вода до горизонта и облака над ней.</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Уровень моря</translation>
    </message>
    <message>
        <source>Sea colour</source>
        <translation>Цвет моря</translation>
    </message>
    <message>
        <source>Wave height</source>
        <translation>Высота волн</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>Скорость волн</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Облака</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Студия</translation>
    </message>
    <message>
        <source>College</source>
        <translation>Колледж</translation>
    </message>
    <message>
        <source>Students enter the studio from this college.</source>
        <translation>Студенты входят в студию из этого колледжа.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Этаж</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Логотип</translation>
    </message>
    <message>
        <source>Shown beside the studio&apos;s name on the map and in its college.</source>
        <translation>Показывается рядом с названием студии на карте и в колледже.</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Плакат</translation>
    </message>
    <message>
        <source>Hangs beside the studio&apos;s door.</source>
        <translation>Висит у двери студии.</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>Трейлер</translation>
    </message>
    <message>
        <source>A video that students can watch at the studio&apos;s door.</source>
        <translation>Видео, которое студенты могут посмотреть у двери студии.</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Навигация</translation>
    </message>
    <message>
        <source>Light and sky</source>
        <translation>Свет и небо</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Расположение</translation>
    </message>
    <message>
        <source>Such as “North shore”.</source>
        <translation>Например, «Северный берег».</translation>
    </message>
    <message>
        <source>For its card on the map. Without one, the building is shown.</source>
        <translation>Для карточки на карте. Если его нет, показывается здание.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Здание</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Достижения</translation>
    </message>
    <message>
        <source>The folder holds no .quadrangle project file.</source>
        <translation>В папке нет файла проекта .quadrangle.</translation>
    </message>
    <message>
        <source>The folder holds several projects (%1). Name the one to open.</source>
        <translation>В папке несколько проектов (%1). Укажите, какой открыть.</translation>
    </message>
    <message numerus="yes">
        <source>%n more unknown key(s).</source>
        <translation>
            <numerusform>Ещё %n неизвестный ключ.</numerusform>
            <numerusform>Ещё %n неизвестных ключа.</numerusform>
            <numerusform>Ещё %n неизвестных ключей.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>значение %1 вне диапазона от %2 до %3</translation>
    </message>
    <message>
        <source>This is not a Quadrangle project: it has no format number.</source>
        <translation>Это не проект Quadrangle: в нём нет номера формата.</translation>
    </message>
    <message>
        <source>The project was saved by a newer Quadrangle (format %1; this one reads up to %2). Update Quadrangle to open it.</source>
        <translation>Проект сохранён в более новой версии Quadrangle (формат %1, а эта читает форматы до %2). Чтобы открыть его, обновите Quadrangle.</translation>
    </message>
    <message>
        <source>Storeys</source>
        <translation>Этажность</translation>
    </message>
    <message>
        <source>0 keeps the building as designed.</source>
        <translation>0 — как в исходном здании.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Второй цвет</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>From the corner</source>
        <translation>От угла</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Доски</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Плитки</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>Ковролин</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Замкнутая</translation>
    </message>
    <message>
        <source>Joins the last corner to the first, and lays a floor.</source>
        <translation>Соединяет последний угол с первым и настилает пол.</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>Высота стен</translation>
    </message>
    <message>
        <source>Flooring</source>
        <translation>Покрытие</translation>
    </message>
    <message>
        <source>Upper wall</source>
        <translation>Верх стены</translation>
    </message>
    <message>
        <source>Lower wall</source>
        <translation>Низ стены</translation>
    </message>
    <message>
        <source>Doors and windows</source>
        <translation>Двери и окна</translation>
    </message>
    <message>
        <source>Choose Door or Window in the toolbar, then click a wall.</source>
        <translation>Выберите «Дверь» или «Окно» на панели инструментов и щёлкните по стене.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Остров</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Each number grows another island.</source>
        <translation>Каждое число даёт свой остров.</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Холмы</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Пути</translation>
    </message>
    <message>
        <source>Choose Path in the toolbar, then drag across the island.</source>
        <translation>Выберите «Дорожка» на панели инструментов и проведите по острову.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>a colour such as &quot;#6fb4e8&quot;</source>
        <translation>цвет вида &quot;#6fb4e8&quot;</translation>
    </message>
    <message>
        <source>a date such as &quot;2027-03-31&quot;</source>
        <translation>дата вида &quot;2027-03-31&quot;</translation>
    </message>
    <message>
        <source>an id of up to 12 hex digits</source>
        <translation>идентификатор длиной до 12 шестнадцатеричных цифр</translation>
    </message>
    <message>
        <source>three numbers in brackets</source>
        <translation>тройка чисел в квадратных скобках</translation>
    </message>
    <message>
        <source>a list in brackets</source>
        <translation>список в квадратных скобках</translation>
    </message>
    <message>
        <source>the list is longer than the limit of %1</source>
        <translation>длина списка превышает предел (%1)</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>объект в фигурных скобках</translation>
    </message>
    <message>
        <source>the path “%1” leaves the project folder</source>
        <translation>путь «%1» ведёт за пределы папки проекта</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>ожидается одно из значений: %1</translation>
    </message>
    <message>
        <source>it has no id</source>
        <translation>нет идентификатора</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>идентификатор %1 использован дважды</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>ожидается %1</translation>
    </message>
    <message>
        <source>Line %1: at %2, %3.</source>
        <translation>Строка %1, %2: %3.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Page turner</source>
        <translation>Книгочей</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Высший балл</translation>
    </message>
    <message>
        <source>Settled in</source>
        <translation>Погружение</translation>
    </message>
    <message>
        <source>An hour well spent</source>
        <translation>Час с пользой</translation>
    </message>
    <message>
        <source>A regular</source>
        <translation>Завсегдатай</translation>
    </message>
    <message>
        <source>Note taker</source>
        <translation>Летописец</translation>
    </message>
    <message>
        <source>In the margin</source>
        <translation>На полях</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Своими словами</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Прочитать</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Выполнить упражнение</translation>
    </message>
    <message>
        <source>Talk to someone</source>
        <translation>Поговорить</translation>
    </message>
    <message>
        <source>Visit a place</source>
        <translation>Посетить место</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Книга</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Упражнение</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Собеседник</translation>
    </message>
    <message>
        <source>Own wording</source>
        <translation>Свой текст</translation>
    </message>
    <message>
        <source>Without it, the step is named after what it is about.</source>
        <translation>Если не задан, шаг называется по своему содержанию.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Обязательный</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Кто выдаёт</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>По порядку</translation>
    </message>
    <message>
        <source>A step counts once the required steps before it are done.</source>
        <translation>Шаг засчитывается, когда выполнены обязательные шаги перед ним.</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Проходной балл</translation>
    </message>
    <message>
        <source>Of the automatically marked points of its required exercises.</source>
        <translation>Доля автоматически начисляемых баллов за обязательные упражнения.</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Срок</translation>
    </message>
    <message>
        <source>Later work is still accepted, and is marked as late.</source>
        <translation>После срока работа принимается, но с отметкой об опоздании.</translation>
    </message>
    <message>
        <source>Finish first</source>
        <translation>Сначала выполнить</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>What the student watches, reads, practises, or goes to see.</source>
        <translation>Что студент смотрит, читает, решает или посещает.</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Учёба</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Усердие</translation>
    </message>
    <message>
        <source>Creativity</source>
        <translation>Творчество</translation>
    </message>
    <message>
        <source>Tasks finished</source>
        <translation>Завершено заданий</translation>
    </message>
    <message>
        <source>Videos watched</source>
        <translation>Просмотрено видео</translation>
    </message>
    <message>
        <source>Pages read</source>
        <translation>Прочитано страниц</translation>
    </message>
    <message>
        <source>Exercises with full marks</source>
        <translation>Упражнений на высший балл</translation>
    </message>
    <message>
        <source>Minutes of study</source>
        <translation>Минут учёбы</translation>
    </message>
    <message>
        <source>Minutes of study in one sitting</source>
        <translation>Минут учёбы подряд</translation>
    </message>
    <message>
        <source>Days of study</source>
        <translation>Дней учёбы</translation>
    </message>
    <message>
        <source>Notes written</source>
        <translation>Написано заметок</translation>
    </message>
    <message>
        <source>Notes on a page or a video</source>
        <translation>Заметок к страницам и видео</translation>
    </message>
    <message>
        <source>Paths stepped through in the Path Lab</source>
        <translation>Разобрано путей в лаборатории</translation>
    </message>
    <message>
        <source>Studios visited</source>
        <translation>Посещено студий</translation>
    </message>
    <message>
        <source>People met</source>
        <translation>Знакомств</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Earned at</source>
        <translation>Порог</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Update address</source>
        <translation>Адрес обновлений</translation>
    </message>
    <message>
        <source>The web address at which you will put newer .qcourse files. Optional.</source>
        <translation>Веб-адрес, по которому вы будете выкладывать новые файлы .qcourse. Необязательно.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Значок</translation>
    </message>
    <message>
        <source>Exam mode</source>
        <translation>Режим экзамена</translation>
    </message>
    <message>
        <source>The navmesh is damaged or cut short. Bake it again.</source>
        <translation>Навсетка повреждена или обрезана. Запеките её заново.</translation>
    </message>
    <message>
        <source>This is not a Quadrangle navmesh.</source>
        <translation>Это не навсетка Quadrangle.</translation>
    </message>
    <message>
        <source>The navmesh was baked by a newer Quadrangle (format %1).</source>
        <translation>Навсетка запечена в более новой версии Quadrangle (формат %1).</translation>
    </message>
    <message>
        <source>A link ends off the navmesh, at %1, and is not used.</source>
        <translation>Переход заканчивается вне навсетки, в точке %1, и не используется.</translation>
    </message>
    <message>
        <source>The spawn point at %1 is not on the navmesh. Is it in the air, or inside a closed solid?</source>
        <translation>Точка появления %1 находится вне навсетки. Возможно, она в воздухе или внутри твёрдого объекта.</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Посещено</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>И ещё %1</translation>
    </message>
    <message>
        <source>No studios yet</source>
        <translation>Студий пока нет</translation>
    </message>
    <message>
        <source>Studios visited: %1 of %2</source>
        <translation>Посещено студий: %1 из %2</translation>
    </message>
    <message>
        <source>Steps done: %1 of %2</source>
        <translation>Выполнено шагов: %1 из %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>Этаж %1</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>Все этажи</translation>
    </message>
    <message>
        <source>This college has no studios yet.</source>
        <translation>В этом колледже пока нет студий.</translation>
    </message>
    <message>
        <source> Floor %1  ·  %2</source>
        <translation> Этаж %1  ·  %2</translation>
    </message>
    <message>
        <source>Walk the corridor of floor %1</source>
        <translation>Пройти по коридору этажа %1</translation>
    </message>
    <message>
        <source>Press Backspace to return to the map.</source>
        <translation>Нажмите Backspace, чтобы вернуться к карте.</translation>
    </message>
    <message>
        <source>Click a studio to go in, or walk the corridor.</source>
        <translation>Щёлкните по студии, чтобы войти, или пройдите по коридору.</translation>
    </message>
    <message>
        <source>Choose a floor, or click a studio to go in.</source>
        <translation>Выберите этаж или щёлкните по студии, чтобы войти.</translation>
    </message>
    <message>
        <source>Press %1, or walk in, to enter “%2”.</source>
        <translation>Нажмите %1 или шагните в дверь, чтобы войти в студию «%2».</translation>
    </message>
    <message>
        <source>Press %1 to watch the trailer.</source>
        <translation>Нажмите %1, чтобы посмотреть трейлер.</translation>
    </message>
    <message>
        <source>Press %1 to choose another floor.</source>
        <translation>Нажмите %1, чтобы выбрать другой этаж.</translation>
    </message>
    <message>
        <source>Trailer: %1</source>
        <translation>Трейлер: %1</translation>
    </message>
    <message>
        <source>Watch the trailer</source>
        <translation>Смотреть трейлер</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>Colleges and studios</source>
        <translation>Колледжи и студии</translation>
    </message>
    <message>
        <source>Choose a studio from the list.</source>
        <translation>Выберите студию из списка.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Здравствуйте!</translation>
    </message>
    <message>
        <source>See my tasks</source>
        <translation>Мои задания</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>До свидания.</translation>
    </message>
    <message>
        <source>This campus has no colleges yet.</source>
        <translation>В этом кампусе пока нет колледжей.</translation>
    </message>
    <message>
        <source>Click a college to go in, or choose with the arrow keys and Enter. Drag to look around.</source>
        <translation>Щёлкните по колледжу, чтобы войти, или выберите его стрелками и нажмите Enter. Тяните мышью, чтобы осмотреться.</translation>
    </message>
    <message>
        <source>Map of this place</source>
        <translation>План этого места</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Campus</source>
        <translation>Кампус</translation>
    </message>
    <message>
        <source>“%1” has no file attached.</source>
        <translation>К книге «%1» не прикреплён файл.</translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation>Не удаётся открыть</translation>
    </message>
    <message>
        <source>There is no scene with the id %1.</source>
        <translation>Нет сцены с идентификатором %1.</translation>
    </message>
    <message>
        <source>The project has no scenes.</source>
        <translation>В проекте нет сцен.</translation>
    </message>
    <message>
        <source>%1 Nobody can walk here until the scene is baked.</source>
        <translation>%1 Пока сцена не запечена, ходить здесь нельзя.</translation>
    </message>
    <message>
        <source>This computer lacks OpenGL 3.3, so here is the list view. It earns the same credit.</source>
        <translation>На этом компьютере нет OpenGL 3.3, поэтому включён режим списка. Учёба в нём засчитывается так же.</translation>
    </message>
    <message>
        <source>Walk forwards</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Walk left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Walk back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Walk right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Open or talk</source>
        <translation>Открыть или заговорить</translation>
    </message>
    <message>
        <source>Near or far view</source>
        <translation>Ближний или дальний вид</translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation>Куда идём?</translation>
    </message>
    <message>
        <source>Show the keys</source>
        <translation>Показать клавиши</translation>
    </message>
    <message>
        <source>The graphics driver drew nothing.</source>
        <translation>Видеодрайвер ничего не отрисовал.</translation>
    </message>
    <message>
        <source>The project has no file with the id %1.</source>
        <translation>В проекте нет файла с идентификатором %1.</translation>
    </message>
    <message>
        <source>Its first page cannot be drawn.</source>
        <translation>Не удаётся отрисовать первую страницу.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Нажмите клавишу</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Your avatar</source>
        <translation>Ваш аватар</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>Show the frame rate</source>
        <translation>Показывать частоту кадров</translation>
    </message>
    <message>
        <source>List view</source>
        <translation>Режим списка</translation>
    </message>
    <message>
        <source>The list view has the whole course without 3D, and earns the same credit.</source>
        <translation>В режиме списка весь курс доступен без 3D, а учёба засчитывается так же.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Высокий контраст</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Use the standard keys</source>
        <translation>Вернуть стандартные клавиши</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Доступность</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Walk; or click the floor</source>
        <translation>Идти; или щёлкните по полу</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Тянуть мышью</translation>
    </message>
    <message>
        <source>Look round; scroll to zoom</source>
        <translation>Осмотреться; колесо — масштаб</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Понятно</translation>
    </message>
    <message>
        <source>Choose your avatar</source>
        <translation>Выберите аватар</translation>
    </message>
    <message>
        <source>Welcome to Quadrangle</source>
        <translation>Добро пожаловать в Quadrangle</translation>
    </message>
    <message>
        <source>Quadrangle Player</source>
        <translation>Плеер Quadrangle</translation>
    </message>
    <message>
        <source>Open a course file…</source>
        <translation>Открыть файл курса…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Веб-адрес</translation>
    </message>
    <message>
        <source>Or paste its web address</source>
        <translation>Или вставьте его веб-адрес</translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation>Продолжить курс</translation>
    </message>
    <message>
        <source>Open a course</source>
        <translation>Открыть курс</translation>
    </message>
    <message>
        <source>Quadrangle courses (*.qcourse *.quadrangle)</source>
        <translation>Курсы Quadrangle (*.qcourse *.quadrangle)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Press %1 to open “%2”.</source>
        <translation>Нажмите %1, чтобы открыть «%2».</translation>
    </message>
    <message>
        <source>Click a reply, or press its number.</source>
        <translation>Щёлкните по ответу или нажмите его номер.</translation>
    </message>
    <message>
        <source>Press %1 to talk to %2.</source>
        <translation>%2: нажмите %1, чтобы поговорить.</translation>
    </message>
    <message>
        <source>Tick all that are right.</source>
        <translation>Отметьте все верные варианты.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выберите…</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Your teacher reads this code; it is not run. Esc, then Tab, leaves the box.</source>
        <translation>Код не запускается — его прочитает преподаватель. Чтобы выйти из поля, нажмите Esc, затем Tab.</translation>
    </message>
    <message>
        <source>Your teacher marks this answer.</source>
        <translation>Этот ответ оценивает преподаватель.</translation>
    </message>
    <message>
        <source>Only the first %L1 characters are kept.</source>
        <translation>Сохраняется только начало текста: до %L1 симв.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Неверно</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Звёзд: %1 из 3</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Выполнено</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Не выполнено</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Not yet earned</source>
        <translation>Ещё не получено</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Салют</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начато</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Сдано</translation>
    </message>
    <message>
        <source>Best: %1%</source>
        <translation>Лучший результат: %1%</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Следующий вопрос</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>есть ответ</translation>
    </message>
    <message>
        <source>partly right</source>
        <translation>частично верно</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>неверно</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Вопрос %1 из %2</translation>
    </message>
    <message>
        <source>Points: %1 of %2 (%3%).</source>
        <translation>Баллы: %1 из %2 (%3%).</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) left.</source>
        <translation>
            <numerusform>Осталась %n попытка.</numerusform>
            <numerusform>Осталось %n попытки.</numerusform>
            <numerusform>Осталось %n попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Attempt %1 of %2.</source>
        <translation>Попытка %1 из %2.</translation>
    </message>
    <message>
        <source>As a guest, your answers are not kept.</source>
        <translation>Ответы гостя не сохраняются.</translation>
    </message>
    <message>
        <source>Your answers are saved as you go.</source>
        <translation>Ответы сохраняются автоматически.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>There are no questions here yet.</source>
        <translation>Здесь пока нет вопросов.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Баллы: %1</translation>
    </message>
    <message>
        <source>This question has changed since you answered it. Your answer was: %1</source>
        <translation>Вопрос изменился после вашего ответа. Вы ответили: %1</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Partly right. Points: %1</source>
        <translation>Частично верно. Баллы: %1</translation>
    </message>
    <message>
        <source>Not right.</source>
        <translation>Неверно.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Правильный ответ: %1</translation>
    </message>
    <message>
        <source>Not answered yet: %1</source>
        <translation>Пока без ответа: %1</translation>
    </message>
    <message>
        <source>Search your notes</source>
        <translation>Поиск в заметках</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Write a note. Markdown works here: **bold**, *italic*, `code` and lists.</source>
        <translation>Напишите заметку. Здесь работает Markdown: **жирный**, *курсив*, `код` и списки.</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Новая заметка</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export your notes</source>
        <translation>Экспорт заметок</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Plan of the floor</source>
        <translation>План помещения</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Воронка</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следующий шаг</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Another trip</source>
        <translation>Другой путь</translation>
    </message>
    <message>
        <source>Click the floor to move the start.</source>
        <translation>Щёлкните по полу, чтобы перенести старт.</translation>
    </message>
    <message>
        <source>Click the floor to move the goal.</source>
        <translation>Щёлкните по полу, чтобы перенести цель.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
    <message>
        <source>White, the shortest: %L1 m</source>
        <translation>Белый, кратчайший: %L1 м</translation>
    </message>
    <message>
        <source>Orange, A* and the funnel: %L1 m</source>
        <translation>Оранжевый, A* и воронка: %L1 м</translation>
    </message>
    <message>
        <source>Pink, centre to centre: %L1 m</source>
        <translation>Розовый, по центрам: %L1 м</translation>
    </message>
    <message>
        <source>Green, on a grid: %L1 m</source>
        <translation>Зелёный, по решётке: %L1 м</translation>
    </message>
    <message>
        <source>A* looked at %1 polygons. On a %2 m grid it looked at %3 cells.</source>
        <translation>A* просмотрел полигонов: %1. На решётке с шагом %L2 м — ячеек: %3.</translation>
    </message>
    <message>
        <source>The goal cannot be reached.</source>
        <translation>Цель недостижима.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 из %3</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Новый пароль</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Повторите пароль</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Type the same password twice.</source>
        <translation>Введите один и тот же пароль дважды.</translation>
    </message>
    <message>
        <source>The password has been changed.</source>
        <translation>Пароль изменён.</translation>
    </message>
    <message>
        <source>This is a scratch profile. Nothing is kept when you stop.</source>
        <translation>Это временный профиль. После остановки ничего не сохранится.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Hand in your results…</source>
        <translation>Сдать результаты…</translation>
    </message>
    <message>
        <source>Saves one file for your teacher. Your notes are not in it.</source>
        <translation>Сохраняет один файл для преподавателя. Ваших заметок в нём нет.</translation>
    </message>
    <message>
        <source>Save your results</source>
        <translation>Сохранение результатов</translation>
    </message>
    <message>
        <source>Quadrangle results (*.qresult)</source>
        <translation>Результаты Quadrangle (*.qresult)</translation>
    </message>
    <message>
        <source>Carry your profile…</source>
        <translation>Перенести профиль…</translation>
    </message>
    <message>
        <source>Saves a file to open when you sign in on another computer.</source>
        <translation>Сохраняет файл, который можно открыть при входе на другом компьютере.</translation>
    </message>
    <message>
        <source>Save your profile</source>
        <translation>Сохранение профиля</translation>
    </message>
    <message>
        <source>Quadrangle profiles (*.qprofile)</source>
        <translation>Профили Quadrangle (*.qprofile)</translation>
    </message>
    <message>
        <source>Password…</source>
        <translation>Пароль…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>This course has no achievements.</source>
        <translation>В этом курсе нет достижений.</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Просмотрено</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>the book has been</comment>
        <translation>Прочитано</translation>
    </message>
    <message>
        <source>%1% seen</source>
        <translation>Просмотрено %1%</translation>
    </message>
    <message>
        <source>Open a book beside it</source>
        <translation>Открыть книгу рядом</translation>
    </message>
    <message>
        <source>No book</source>
        <translation>Без книги</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>С возвращением</translation>
    </message>
    <message>
        <source>Carry on where you were</source>
        <translation>Продолжить с того же места</translation>
    </message>
    <message>
        <source>Your progress was damaged</source>
        <translation>Данные о вашем прогрессе повреждены</translation>
    </message>
    <message>
        <source>The damaged file has been set aside as %1</source>
        <translation>Повреждённый файл сохранён отдельно как %1</translation>
    </message>
    <message>
        <source>Restore the last backup</source>
        <translation>Восстановить последнюю копию</translation>
    </message>
    <message>
        <source>There is no backup to restore.</source>
        <translation>Резервной копии нет.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Student id</source>
        <translation>Номер студента</translation>
    </message>
    <message>
        <source>Look round as a guest</source>
        <translation>Осмотреться как гость</translation>
    </message>
    <message>
        <source>Bring a profile from another computer…</source>
        <translation>Взять профиль с другого компьютера…</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>Открыть профиль</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Вход…</translation>
    </message>
    <message>
        <source>Your progress is kept on this computer, under your student id.</source>
        <translation>Ваш прогресс хранится на этом компьютере под вашим номером студента.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n вопрос</numerusform>
            <numerusform>%n вопроса</numerusform>
            <numerusform>%n вопросов</numerusform>
        </translation>
    </message>
    <message>
        <source>Step through A* and the funnel on this floor.</source>
        <translation>Разберите по шагам A* и воронку на этом полу.</translation>
    </message>
    <message>
        <source>Search the books</source>
        <translation>Поиск книг</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>There are no exercises on this computer.</source>
        <translation>На этом компьютере нет упражнений.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Страница %1 из %2</translation>
    </message>
    <message>
        <source>There is nothing here yet.</source>
        <translation>Здесь пока ничего нет.</translation>
    </message>
    <message>
        <source>No book matches.</source>
        <translation>Книги не найдены.</translation>
    </message>
    <message>
        <source>%1 again, to reach %2%</source>
        <translation>%1 ещё раз, чтобы набрать %2%</translation>
    </message>
    <message>
        <source>%1 has a task for you</source>
        <translation>%1: для вас есть задание</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Выполнено: %1</translation>
    </message>
    <message>
        <source>Achievement: %1</source>
        <translation>Достижение: %1</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Начните здесь</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>Что дальше</translation>
    </message>
    <message>
        <source>Take me there</source>
        <translation>Перейти туда</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>Late: it was due on %1</source>
        <translation>Просрочено: срок — %1</translation>
    </message>
    <message>
        <source>Due on %1</source>
        <translation>Срок: %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source>Task taken</source>
        <translation>Задание взято</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Доступные</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Текущие</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Завершённые</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Отложить</translation>
    </message>
    <message>
        <source>There is no new task.</source>
        <translation>Новых заданий нет.</translation>
    </message>
    <message>
        <source>Tasks that you take appear here.</source>
        <translation>Здесь появятся взятые задания.</translation>
    </message>
    <message>
        <source>Tasks that you finish appear here.</source>
        <translation>Здесь появятся завершённые задания.</translation>
    </message>
    <message>
        <source>Take this task</source>
        <translation>Взять задание</translation>
    </message>
    <message>
        <source>Get it from %1</source>
        <translation>Получить: %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Возобновить</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Pass mark: %1%</source>
        <translation>Проходной балл: %1%</translation>
    </message>
    <message>
        <source>Steps in any order</source>
        <translation>Шаги в любом порядке</translation>
    </message>
    <message>
        <source>Finish “%1” first.</source>
        <translation>Сначала завершите задание «%1».</translation>
    </message>
    <message>
        <source>Task centre</source>
        <translation>Центр заданий</translation>
    </message>
    <message>
        <source>Task finished!</source>
        <translation>Задание завершено!</translation>
    </message>
    <message>
        <source>Finished, but not passed</source>
        <translation>Завершено, но не зачтено</translation>
    </message>
    <message>
        <source>An update is ready</source>
        <translation>Доступно обновление</translation>
    </message>
    <message>
        <source>Version %1 of this course is out, and you have version %2. It is a download of up to %3. You keep your progress.</source>
        <translation>Вышла версия %1 этого курса, а у вас версия %2. Объём загрузки — до %3. Ваш прогресс сохранится.</translation>
    </message>
    <message>
        <source>Update now</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>The update failed, and your course is as it was. %1</source>
        <translation>Обновить не удалось, курс остался прежним. %1</translation>
    </message>
    <message>
        <source>Press %1 to leave.</source>
        <translation>Нажмите %1, чтобы выйти.</translation>
    </message>
    <message>
        <source>Follow the arrows to “%1”.</source>
        <translation>Идите по стрелкам к цели «%1».</translation>
    </message>
    <message>
        <source>Click the floor or use %1 to walk.</source>
        <translation>Чтобы идти, щёлкните по полу или нажимайте %1.</translation>
    </message>
    <message>
        <source>There is no way to “%1” from here.</source>
        <translation>Отсюда нет пути к цели «%1».</translation>
    </message>
    <message>
        <source>Leave for the corridor</source>
        <translation>Выйти в коридор</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Низкое</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Высокое</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this computer&apos;s graphics driver does not offer. Update the driver; on Linux, installing Mesa (libgl1-mesa-dri) is enough.</source>
        <translation>Для 3D-вида нужен OpenGL 3.3, а видеодрайвер этого компьютера его не поддерживает. Обновите драйвер; в Linux достаточно установить Mesa (libgl1-mesa-dri).</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>точка %1</translation>
    </message>
    <message>
        <source>The walking areas have more than %1 different costs.</source>
        <translation>Число разных стоимостей у областей ходьбы превышает предел (%1).</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>A cell height of %1 m is too coarse for a body %2 m tall. %3 m would work.</source>
        <translation>Высота ячейки %L1 м слишком велика для тела высотой %L2 м. Подойдёт %L3 м.</translation>
    </message>
    <message>
        <source>The highest step must be less than the body height. %1 m would work.</source>
        <translation>Максимальная ступень должна быть меньше высоты тела. Подойдёт %L1 м.</translation>
    </message>
    <message>
        <source>The scene has more than the limit of %1 solid triangles.</source>
        <translation>Число твёрдых треугольников в сцене превышает предел (%1).</translation>
    </message>
    <message>
        <source>Baking</source>
        <translation>Запекание</translation>
    </message>
    <message>
        <source>there is nothing solid to walk on. Place a room or a floor first.</source>
        <translation>нет твёрдой поверхности для ходьбы. Сначала добавьте комнату или пол.</translation>
    </message>
    <message>
        <source>every level face points down. Flip the model&apos;s normals, or check its up axis.</source>
        <translation>все горизонтальные грани обращены вниз. Разверните нормали модели или проверьте её вертикальную ось.</translation>
    </message>
    <message>
        <source>every face is steeper than %1°. Check the model&apos;s up axis, or raise the steepest slope.</source>
        <translation>все грани круче %L1°. Проверьте вертикальную ось модели или увеличьте максимальный уклон.</translation>
    </message>
    <message>
        <source>The scene measures %1 × %2 m.</source>
        <translation>Размер сцены — %L1 × %L2 м.</translation>
    </message>
    <message>
        <source>no floor is wide enough for a body radius of %1 m. %2 If that is too small, check the model&apos;s units.</source>
        <translation>пол везде слишком узок для радиуса тела %L1 м. %2 Если это слишком мало, проверьте единицы модели.</translation>
    </message>
    <message>
        <source>The navmesh is empty: %1</source>
        <translation>Навсетка пуста: %1</translation>
    </message>
    <message>
        <source>too low: people need %1 m of headroom</source>
        <translation>слишком низко — нужен просвет %L1 м</translation>
    </message>
    <message>
        <source>a step higher than %1 m</source>
        <translation>ступень выше %L1 м</translation>
    </message>
    <message>
        <source>a slope steeper than %1°</source>
        <translation>склон круче %L1°</translation>
    </message>
    <message>
        <source>a walking area that nobody may enter</source>
        <translation>область ходьбы, куда вход запрещён</translation>
    </message>
    <message>
        <source>a wall or a drop with no way through</source>
        <translation>стена или обрыв без прохода</translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation>Сцена «%1»: %2</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Загрузить заново</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>It already exists and is not an empty folder. Choose another name.</source>
        <translation>Такое имя уже занято, и это не пустая папка. Выберите другое.</translation>
    </message>
    <message>
        <source>It is open in another editor on this computer.</source>
        <translation>Проект открыт в другом редакторе на этом компьютере.</translation>
    </message>
    <message>
        <source>It is open on the computer “%1”. If that is no longer so, delete %2.</source>
        <translation>Проект открыт на компьютере «%1». Если это уже не так, удалите %2.</translation>
    </message>
    <message>
        <source>There are no options. Start each with a letter, like “A. Rome”.</source>
        <translation>Нет вариантов ответа. Начните каждый с буквы, например «A. Рим».</translation>
    </message>
    <message>
        <source>No line like “ANSWER: A” follows the options.</source>
        <translation>После вариантов нет строки вида «ANSWER: A».</translation>
    </message>
    <message>
        <source>The answer “%1” is not one of the options.</source>
        <translation>Ответа «%1» нет среди вариантов.</translation>
    </message>
    <message>
        <source>This is taken as the file&apos;s title, and left out.</source>
        <translation>Эта строка принята за заголовок файла и пропущена.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 named meshes or empties.</source>
        <translation>Число именованных мешей или пустышек в модели превышает предел (%1).</translation>
    </message>
    <message>
        <source>An empty is impossibly far away.</source>
        <translation>Одна из пустышек находится недопустимо далеко.</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not a model (%1).</source>
        <translation>Файл повреждён, обрезан или не является моделью (%1).</translation>
    </message>
    <message>
        <source>The material file “%1” is missing, so the model is plain grey.</source>
        <translation>Нет файла материалов «%1», поэтому модель будет серой.</translation>
    </message>
    <message>
        <source>The file holds no faces.</source>
        <translation>В файле нет граней.</translation>
    </message>
    <message>
        <source>The file has too many mistakes to be a question bank. %1</source>
        <translation>В файле слишком много ошибок для банка вопросов. %1</translation>
    </message>
    <message>
        <source>A question can have at most %1 answers.</source>
        <translation>Число ответов на вопрос не может превышать %1.</translation>
    </message>
    <message>
        <source>The points must be from 0 to 1000.</source>
        <translation>Баллы должны быть в пределах от 0 до 1000.</translation>
    </message>
    <message>
        <source>%1 The question is left out.</source>
        <translation>%1 Вопрос пропущен.</translation>
    </message>
    <message>
        <source>The file has more than %1 questions. Split it before line %2.</source>
        <translation>Число вопросов в файле превышает %1. Разделите его перед строкой %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>The question has no text.</source>
        <translation>У вопроса нет текста.</translation>
    </message>
    <message>
        <source>A pair has nothing after its arrow.</source>
        <translation>В одной из пар после стрелки ничего нет.</translation>
    </message>
    <message>
        <source>Matching needs at least two pairs, written like “Italy -&gt; Rome”.</source>
        <translation>Для соответствия нужны хотя бы две пары вида «Италия -&gt; Рим».</translation>
    </message>
    <message>
        <source>A choice needs at least two options.</source>
        <translation>Для выбора нужны хотя бы два варианта.</translation>
    </message>
    <message>
        <source>An answer has no text.</source>
        <translation>У одного из ответов нет текста.</translation>
    </message>
    <message>
        <source>No answer is marked as right.</source>
        <translation>Ни один ответ не отмечен как верный.</translation>
    </message>
    <message>
        <source>No questions were found. GIFT has answers in braces, Aiken has lines like “ANSWER: A”, and a table needs a row of headings with “Question” and “Answer”.</source>
        <translation>Вопросы не найдены. В GIFT ответы пишутся в фигурных скобках, в Aiken есть строки вида «ANSWER: A», а в таблице нужна строка заголовков со столбцами «Вопрос» и «Ответ».</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings. Put text that holds “%1” in quotation marks.</source>
        <translation>В строке больше ячеек, чем заголовков. Заключите текст, содержащий «%1», в кавычки.</translation>
    </message>
    <message>
        <source>The type “%1” is not known. Use single, multiple, true-false, short, numeric, matching, essay, code or description.</source>
        <translation>Неизвестный тип «%1». Используйте single, multiple, true-false, short, numeric, matching, essay, code или description.</translation>
    </message>
    <message>
        <source>There is no answer. For an open question, write “essay” in a column headed “Type”.</source>
        <translation>Нет ответа. Для открытого вопроса напишите «essay» в столбце «Тип».</translation>
    </message>
    <message>
        <source>The answer “%1” is neither true nor false.</source>
        <translation>Ответ «%1» не означает ни «верно», ни «неверно».</translation>
    </message>
    <message>
        <source>“%1” has no arrow (-&gt;) to its match.</source>
        <translation>В «%1» нет стрелки (-&gt;) к паре.</translation>
    </message>
    <message>
        <source>The teacher marks this question, so its answer is not kept.</source>
        <translation>Этот вопрос оценивает преподаватель, поэтому ответ не сохраняется.</translation>
    </message>
    <message>
        <source>The column “%1” is not used.</source>
        <translation>Столбец «%1» не используется.</translation>
    </message>
    <message>
        <source>Each answer must start with = or ~, but “%1” does not.</source>
        <translation>Каждый ответ должен начинаться с = или ~, а «%1» начинается иначе.</translation>
    </message>
    <message>
        <source>The title is not closed with “::”.</source>
        <translation>Название не закрыто знаками «::».</translation>
    </message>
    <message>
        <source>The answers are not closed with “}”.</source>
        <translation>Ответы не закрыты скобкой «}».</translation>
    </message>
    <message>
        <source>There is a “}” without a “{” before it.</source>
        <translation>Перед скобкой «}» нет скобки «{».</translation>
    </message>
    <message>
        <source>There is more than one pair of braces. Write \{ and \} for braces that are text.</source>
        <translation>Здесь больше одной пары фигурных скобок. Скобки в тексте записывайте как \{ и \}.</translation>
    </message>
    <message>
        <source>A weight must be from -100% to 100%.</source>
        <translation>Вес должен быть от -100% до 100%.</translation>
    </message>
    <message>
        <source>Several options are right, but students choose one. To let them tick several, write each like ~%50%.</source>
        <translation>Верных вариантов несколько, но студенты выбирают один. Чтобы можно было отметить несколько, запишите каждый в виде ~%50%.</translation>
    </message>
    <message>
        <source>The converter %1 cannot be started: %2.</source>
        <translation>Не удаётся запустить конвертер %1: %2.</translation>
    </message>
    <message>
        <source>Reading it took longer than the limit of %1 seconds.</source>
        <translation>Время чтения превысило предел в %1 с.</translation>
    </message>
    <message>
        <source>The file is damaged, or needs too much memory: the converter gave up on it.</source>
        <translation>Файл повреждён или требует слишком много памяти: конвертер не справился с ним.</translation>
    </message>
    <message>
        <source>Blender&apos;s own files cannot be read. In Blender, choose File &gt; Export &gt; glTF 2.0.</source>
        <translation>Собственные файлы Blender не читаются. В Blender выберите «Файл &gt; Экспортировать &gt; glTF 2.0».</translation>
    </message>
    <message>
        <source>This is not a kind of model that can be imported. Use one of: %1.</source>
        <translation>Модели такого типа не импортируются. Поддерживаются: %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>No question could be read as %1. %2</source>
        <translation>Не удалось прочитать ни одного вопроса в формате %1. %2</translation>
    </message>
    <message>
        <source>The file holds no questions.</source>
        <translation>В файле нет вопросов.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Файл повреждён или обрезан.</translation>
    </message>
    <message>
        <source>“%1” in “%2” has no target to follow.</source>
        <translation>У персонажа «%1» в сцене «%2» нет цели для следования.</translation>
    </message>
    <message>
        <source>Follow the student</source>
        <translation>Следовать за студентом</translation>
    </message>
    <message>
        <source>Make it 3 m</source>
        <translation>Задать 3 м</translation>
    </message>
    <message>
        <source>Make it twice that</source>
        <translation>Задать вдвое больше</translation>
    </message>
    <message>
        <source>The patrol zone of “%1” in “%2” has fewer than three corners.</source>
        <translation>У зоны патруля персонажа «%1» в сцене «%2» меньше трёх углов.</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>A reply to “%1” in “%2” leads to a line that is gone.</source>
        <translation>Ответ персонажу «%1» в сцене «%2» ведёт к удалённой реплике.</translation>
    </message>
    <message>
        <source>End the talk there</source>
        <translation>Закончить на нём разговор</translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” has no zone to be entered.</source>
        <translation>У реакции %3 персонажа «%1» в сцене «%2» не задана зона для входа.</translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” waits for a line that the dialogue lacks.</source>
        <translation>Реакция %3 персонажа «%1» в сцене «%2» ждёт реплику, которой нет в диалоге.</translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” has no place to go to.</source>
        <translation>У реакции %3 персонажа «%1» в сцене «%2» не задано место назначения.</translation>
    </message>
    <message>
        <source>Reaction %3 of “%1” in “%2” has no sound to play.</source>
        <translation>У реакции %3 персонажа «%1» в сцене «%2» не задан звук.</translation>
    </message>
    <message>
        <source>The navmesh file of “%1” is damaged, and must be baked again.</source>
        <translation>Файл навсетки студии «%1» повреждён, её нужно запечь заново.</translation>
    </message>
    <message>
        <source>“%1” has not been baked yet.</source>
        <translation>Студия «%1» ещё не запечена.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Запечь</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>Проверка проекта</translation>
    </message>
    <message>
        <source>“%1” is over budget and may be slow. %2: %3 of %4.</source>
        <translation>Сцена «%1» превышает лимит и может работать медленно. %2: %3 из %4.</translation>
    </message>
    <message>
        <source>“%1” lists an exercise that no longer exists.</source>
        <translation>В списке объекта «%1» есть удалённое упражнение.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Question %1 of “%2” has no text.</source>
        <translation>У вопроса %1 в упражнении «%2» нет текста.</translation>
    </message>
    <message>
        <source>Question %1 of “%2” needs at least two pairs, and a match in each.</source>
        <translation>В вопросе %1 упражнения «%2» нужны хотя бы две пары, и в каждой — соответствие.</translation>
    </message>
    <message>
        <source>Question %1 of “%2” needs at least two options.</source>
        <translation>В вопросе %1 упражнения «%2» нужны хотя бы два варианта.</translation>
    </message>
    <message>
        <source>Question %1 of “%2” has an empty answer.</source>
        <translation>В вопросе %1 упражнения «%2» есть пустой ответ.</translation>
    </message>
    <message>
        <source>No answer to question %1 of “%2” earns full credit.</source>
        <translation>Ни один ответ на вопрос %1 упражнения «%2» не даёт полного балла.</translation>
    </message>
    <message>
        <source>The exercise “%1” has no questions.</source>
        <translation>В упражнении «%1» нет вопросов.</translation>
    </message>
    <message>
        <source>The exercise “%1” is on no practice table, so students cannot open it.</source>
        <translation>Упражнения «%1» нет ни на одном учебном столе, поэтому студенты не смогут его открыть.</translation>
    </message>
    <message>
        <source>Put it in “%1”</source>
        <translation>Поместить в «%1»</translation>
    </message>
    <message>
        <source>The exercise in step %1 of “%2” is on no practice table.</source>
        <translation>Упражнения из шага %1 задания «%2» нет ни на одном учебном столе.</translation>
    </message>
    <message>
        <source>Step %1 of “%2” is about nothing, or about something that no longer exists.</source>
        <translation>Шаг %1 задания «%2» ни на что не ссылается или ссылается на то, чего больше нет.</translation>
    </message>
    <message>
        <source>The book in step %1 of “%2” has no file attached.</source>
        <translation>К книге из шага %1 задания «%2» не прикреплён файл.</translation>
    </message>
    <message>
        <source>The person in step %1 of “%2” has nothing to say. Add a line of dialogue.</source>
        <translation>Собеседнику из шага %1 задания «%2» нечего сказать. Добавьте реплику в диалог.</translation>
    </message>
    <message>
        <source>“%1” has a pass mark, but no automatically marked exercise to earn it in.</source>
        <translation>У задания «%1» есть проходной балл, но нет упражнений с автопроверкой, чтобы его набрать.</translation>
    </message>
    <message>
        <source>The pass mark of “%1” is %2%, but the best answers earn only %3%.</source>
        <translation>Проходной балл задания «%1» — %2%, но лучшие ответы дают только %3%.</translation>
    </message>
    <message>
        <source>Lower it</source>
        <translation>Снизить</translation>
    </message>
    <message>
        <source>“%1” has no required step, so it is finished as soon as it is taken.</source>
        <translation>В задании «%1» нет обязательных шагов, поэтому оно завершается, как только его берут.</translation>
    </message>
    <message>
        <source>Nobody gives the task “%1”. Place a receptionist, or tick “Gives tasks” on a character.</source>
        <translation>Задание «%1» никто не выдаёт. Добавьте администратора или отметьте у персонажа «Выдаёт задания».</translation>
    </message>
    <message>
        <source>“%1” waits for a task that no longer exists.</source>
        <translation>Задание «%1» зависит от задания, которого больше нет.</translation>
    </message>
    <message>
        <source>The prerequisites go round in a circle, so nobody can start: %1</source>
        <translation>Задания зависят друг от друга по кругу, поэтому начать их нельзя: %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ничего не экспортировано.</translation>
    </message>
    <message>
        <source>The export that was here held another course, “%1”. Students&apos; progress in that one does not carry over.</source>
        <translation>В прежнем экспорте здесь был другой курс — «%1». Прогресс студентов из него не переносится.</translation>
    </message>
    <message>
        <source>Exported to %1: %2, of which the course is %3.</source>
        <translation>Экспортировано в %1: %2, из них курс — %3.</translation>
    </message>
    <message>
        <source>Exported to %1: %2, or %3 unpacked.</source>
        <translation>Экспортировано в %1: %2, после распаковки — %3.</translation>
    </message>
    <message>
        <source>Models: %1 before compression, %2 after.</source>
        <translation>Модели: %1 до сжатия, %2 после.</translation>
    </message>
    <message>
        <source>Campus and navmeshes</source>
        <translation>Кампус и навсетки</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Видео</translation>
    </message>
    <message>
        <source>PDFs</source>
        <translation>Файлы PDF</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>Player and libraries</source>
        <translation>Плеер и библиотеки</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Шрифты</translation>
    </message>
    <message>
        <source>Guide, credits and licences</source>
        <translation>Руководство, авторы, лицензии</translation>
    </message>
    <message>
        <source>The update address “%1” must begin with https:// or http://.</source>
        <translation>Адрес обновлений «%1» должен начинаться с https:// или http://.</translation>
    </message>
    <message>
        <source>The update address holds a user name or a password, which every student could read.</source>
        <translation>В адресе обновлений есть имя пользователя или пароль — их сможет прочитать любой студент.</translation>
    </message>
    <message>
        <source>It uses %1, which is outside the project folder. Import the model again if that file is meant to be handed out.</source>
        <translation>Модель использует файл %1 вне папки проекта. Если его нужно раздать студентам, импортируйте модель заново.</translation>
    </message>
    <message>
        <source>Copying media</source>
        <translation>Копирование медиафайлов</translation>
    </message>
    <message>
        <source>“%1” cannot be baked.</source>
        <translation>Не удаётся запечь студию «%1».</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, версия %2</translation>
    </message>
    <message>
        <source>To start, run “play” in this folder: double-click it, or type ./play in a terminal. Nothing is installed, and the folder may be on a read-only disk. You need Linux with OpenGL 3.3.</source>
        <translation>Чтобы начать, запустите «play» в этой папке: дважды щёлкните по нему или введите ./play в терминале. Ничего не устанавливается, и папка может быть на диске только для чтения. Нужен Linux с OpenGL 3.3.</translation>
    </message>
    <message>
        <source>Click a college on the map, then a studio. Walk with W, A, S and D or the arrow keys, or click the floor. E uses what is in front of you, Backspace goes back, and F11 fills the screen.</source>
        <translation>Щёлкните по колледжу на карте, затем по студии. Ходите клавишами W, A, S и D или стрелками либо щёлкайте по полу. E — использовать то, что перед вами, Backspace — назад, F11 — во весь экран.</translation>
    </message>
    <message>
        <source>Your progress is kept in your own account on this computer, not in this folder. You can replace the folder with a newer version of the course and carry on.</source>
        <translation>Ваш прогресс хранится в вашей учётной записи на этом компьютере, а не в этой папке. Папку можно заменить новой версией курса и продолжить учёбу.</translation>
    </message>
    <message>
        <source>The course does not use the network.</source>
        <translation>Курс не использует сеть.</translation>
    </message>
    <message>
        <source>When it starts, the player looks for a newer version at %1 and asks before downloading it. It makes no other use of the network, and works without it.</source>
        <translation>При запуске плеер ищет новую версию по адресу %1 и спрашивает, скачать ли её. Больше он ни для чего не использует сеть и работает без неё.</translation>
    </message>
    <message>
        <source>The course names no makers for its files.</source>
        <translation>Авторы файлов курса не указаны.</translation>
    </message>
    <message>
        <source>The course names no makers for its other files.</source>
        <translation>Авторы остальных файлов курса не указаны.</translation>
    </message>
    <message>
        <source>Credits for %1</source>
        <translation>Авторы курса «%1»</translation>
    </message>
    <message>
        <source>The player and its built-in models are part of Quadrangle; see licences/quadrangle.txt.</source>
        <translation>Плеер и встроенные модели — часть Quadrangle; см. licences/quadrangle.txt.</translation>
    </message>
    <message>
        <source>It is a folder, not a file. Choose another name.</source>
        <translation>Это папка, а не файл. Выберите другое имя.</translation>
    </message>
    <message>
        <source>The file is not an earlier export, so it is left alone. Choose another name.</source>
        <translation>Файл не является прежним экспортом, поэтому он не тронут. Выберите другое имя.</translation>
    </message>
    <message>
        <source>It is a file, not a folder. Choose another name.</source>
        <translation>Это файл, а не папка. Выберите другое имя.</translation>
    </message>
    <message>
        <source>The folder is not an earlier export, so it is left alone. Choose a new or empty folder.</source>
        <translation>Папка не является прежним экспортом, поэтому она не тронута. Выберите новую или пустую папку.</translation>
    </message>
    <message>
        <source>“%1” has been added to this earlier export, and would be lost. Move it, or choose another folder.</source>
        <translation>В прежний экспорт добавлен элемент «%1», и он будет потерян. Переместите его или выберите другую папку.</translation>
    </message>
    <message>
        <source>The project itself is inside this folder.</source>
        <translation>В этой папке находится сам проект.</translation>
    </message>
    <message>
        <source>Its folder cannot be written: %1.</source>
        <translation>Не удаётся выполнить запись в папку: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be replaced. Is it in use?</source>
        <translation>Не удаётся заменить папку. Возможно, она используется.</translation>
    </message>
    <message>
        <source>The player needs the library %1, which is not installed.</source>
        <translation>Плееру нужна библиотека %1, но она не установлена.</translation>
    </message>
    <message>
        <source>The player&apos;s libraries cannot be listed. Is ldd installed?</source>
        <translation>Не удаётся получить список библиотек плеера. Установлен ли ldd?</translation>
    </message>
    <message>
        <source>The exported player needs this file, but it is not installed.</source>
        <translation>Этот файл нужен экспортируемому плееру, но он не установлен.</translation>
    </message>
    <message>
        <source>The notice in %1 covers this too.</source>
        <translation>На это также распространяется уведомление в %1.</translation>
    </message>
    <message>
        <source>Copying the player</source>
        <translation>Копирование плеера</translation>
    </message>
    <message>
        <source>The file cannot be made executable on this disk.</source>
        <translation>На этом диске файл нельзя сделать исполняемым.</translation>
    </message>
    <message>
        <source>Simulated student</source>
        <translation>Виртуальный студент</translation>
    </message>
    <message>
        <source>Playing “%1”</source>
        <translation>Прохождение: «%1»</translation>
    </message>
    <message>
        <source>It waits for “%1”.</source>
        <translation>Оно зависит от задания «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be finished. %2</source>
        <translation>Задание «%1» нельзя завершить. %2</translation>
    </message>
    <message>
        <source>Nobody gives it.</source>
        <translation>Его никто не выдаёт.</translation>
    </message>
    <message>
        <source>The best answers earn %1%, and the pass mark is %2%.</source>
        <translation>Лучшие ответы дают %1%, а проходной балл — %2%.</translation>
    </message>
    <message>
        <source>This step does not count when it is done: %1</source>
        <translation>Этот шаг не засчитывается после выполнения: %1</translation>
    </message>
    <message>
        <source>There is nowhere to do this step: %1</source>
        <translation>Этот шаг негде выполнить: %1</translation>
    </message>
    <message>
        <source>An answer by the simulated student.</source>
        <translation>Ответ виртуального студента.</translation>
    </message>
    <message>
        <source>Walking round “%1”</source>
        <translation>Обход: «%1»</translation>
    </message>
    <message>
        <source>“%1” in “%2” cannot be reached step-free.</source>
        <translation>До объекта «%1» в сцене «%2» не добраться без ступеней.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 ч %2 мин</translation>
    </message>
    <message>
        <source>It is a link to a file outside the project folder. Import that file instead.</source>
        <translation>Это ссылка на файл вне папки проекта. Импортируйте сам файл.</translation>
    </message>
    <message>
        <source>The college “%1” has no anchor on the map, so students cannot enter it.</source>
        <translation>У колледжа «%1» нет участка на карте, поэтому студенты не смогут в него войти.</translation>
    </message>
    <message>
        <source>Give it a plot</source>
        <translation>Выделить участок</translation>
    </message>
    <message>
        <source>“%1” has no place in the floor model of “%2”, so it is only in the directory.</source>
        <translation>У студии «%1» нет места в модели этажей колледжа «%2», поэтому она есть только в списке.</translation>
    </message>
    <message>
        <source>The colleges “%1” and “%2” overlap.</source>
        <translation>Колледжи «%1» и «%2» перекрываются.</translation>
    </message>
    <message>
        <source>“%1” belongs to no college on a map, so students cannot enter it.</source>
        <translation>Студия «%1» не относится ни к одному колледжу на карте, поэтому студенты не смогут в неё войти.</translation>
    </message>
    <message>
        <source>“%1” cannot be entered from the map.</source>
        <translation>В студию «%1» нельзя войти с карты.</translation>
    </message>
    <message>
        <source>“%1” has no floor to walk on.</source>
        <translation>В студии «%1» нет пола, по которому можно ходить.</translation>
    </message>
    <message>
        <source>Students cannot walk to “%1” in “%2”.</source>
        <translation>Студенты не смогут дойти до объекта «%1» в сцене «%2».</translation>
    </message>
    <message>
        <source>“%1” has nothing to say.</source>
        <translation>Персонажу «%1» нечего сказать.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Треугольники</translation>
    </message>
    <message>
        <source>Megabytes of textures</source>
        <translation>Текстуры, МБ</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Персонажи</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Starter: an island, a college and a room</source>
        <translation>Заготовка: остров, колледж и комната</translation>
    </message>
    <message>
        <source>Sample: a finished campus to explore</source>
        <translation>Пример: готовый кампус для знакомства</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пустой</translation>
    </message>
    <message>
        <source>Computer lab</source>
        <translation>Компьютерный класс</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Seminar room</source>
        <translation>Зал семинаров</translation>
    </message>
    <message>
        <source>The link “%1” in “%2” ends off the navmesh, and is not used.</source>
        <translation>Переход «%1» в сцене «%2» заканчивается вне навсетки и не используется.</translation>
    </message>
    <message>
        <source>“%1” in “%2” is off the navmesh.</source>
        <translation>Объект «%1» в сцене «%2» находится вне навсетки.</translation>
    </message>
    <message>
        <source>Move it onto the floor</source>
        <translation>Перенести на пол</translation>
    </message>
    <message>
        <source>“%1” has no spawn point, so students start anywhere on its largest floor.</source>
        <translation>В студии «%1» нет точки появления, поэтому студенты начнут где-то на самом большом участке пола.</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>The patrol zone of “%1” in “%2” holds no floor that it can reach.</source>
        <translation>В зоне патруля персонажа «%1» в сцене «%2» нет пола, до которого он может дойти.</translation>
    </message>
    <message>
        <source>Patrol point %3 of “%1” in “%2” cannot be reached.</source>
        <translation>Точка патруля %3 персонажа «%1» в сцене «%2» недостижима.</translation>
    </message>
    <message>
        <source>Patrol point %3 of “%1” in “%2” is off the navmesh.</source>
        <translation>Точка патруля %3 персонажа «%1» в сцене «%2» находится вне навсетки.</translation>
    </message>
    <message>
        <source>Move it within reach</source>
        <translation>Перенести в доступное место</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Выровнять</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Распределить</translation>
    </message>
    <message>
        <source>stop %1</source>
        <translation>остановка %1</translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation>активация %1</translation>
    </message>
    <message>
        <source>max follow %1</source>
        <translation>предел погони %1</translation>
    </message>
    <message>
        <source>Click the floor to add patrol points in the order they are visited. Esc finishes.</source>
        <translation>Щёлкайте по полу, добавляя точки патруля в порядке обхода. Esc — готово.</translation>
    </message>
    <message>
        <source>Add a patrol point</source>
        <translation>Добавить точку патруля</translation>
    </message>
    <message>
        <source>Drag across the floor to mark where the character wanders. Esc stops.</source>
        <translation>Проведите по полу, чтобы отметить, где бродит персонаж. Esc — выход.</translation>
    </message>
    <message>
        <source>Drag across the floor to mark an area that is blocked, avoided or for staff only. Esc stops.</source>
        <translation>Проведите по полу, чтобы отметить область: закрытую, нежелательную или только для персонала. Esc — выход.</translation>
    </message>
    <message>
        <source>Drag across the floor to mark a zone for characters&apos; reactions: one to enter, or to go to. Esc stops.</source>
        <translation>Проведите по полу, чтобы отметить зону для реакций персонажей: в неё входят или к ней идут. Esc — выход.</translation>
    </message>
    <message>
        <source>Drag across the floor to mark where the camera should turn to a view of your choice. Esc stops.</source>
        <translation>Проведите по полу, чтобы отметить, где камера примет выбранный вами ракурс. Esc — выход.</translation>
    </message>
    <message>
        <source>Drag from one floor to another to join them by a lift or a jump. Esc stops.</source>
        <translation>Проведите от одного уровня к другому, чтобы соединить их лифтом или прыжком. Esc — выход.</translation>
    </message>
    <message>
        <source>Draw a patrol zone</source>
        <translation>Нарисовать зону патруля</translation>
    </message>
    <message>
        <source>Draw a link</source>
        <translation>Нарисовать переход</translation>
    </message>
    <message>
        <source>Draw a walking area</source>
        <translation>Нарисовать область ходьбы</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>Нарисовать зону</translation>
    </message>
    <message>
        <source>Click the floor where the path starts.</source>
        <translation>Щёлкните по полу там, где начинается путь.</translation>
    </message>
    <message>
        <source>Drag the start or the goal. Click elsewhere to begin a new path.</source>
        <translation>Перетащите старт или цель. Щёлкните в другом месте, чтобы начать новый путь.</translation>
    </message>
    <message>
        <source>Now click the goal.</source>
        <translation>Теперь щелчком укажите цель.</translation>
    </message>
    <message>
        <source>Model missing</source>
        <translation>Нет модели</translation>
    </message>
    <message>
        <source>Draw a room</source>
        <translation>Нарисовать комнату</translation>
    </message>
    <message>
        <source>Drag a rectangle for a room, or click its corners one by one. Esc stops.</source>
        <translation>Растяните прямоугольник комнаты или отметьте её углы щелчками. Esc — выход.</translation>
    </message>
    <message>
        <source>Drag a box for the character to wander in, or click the corners of any shape. Esc stops.</source>
        <translation>Растяните рамку, в которой будет бродить персонаж, или отметьте щелчками углы любой фигуры. Esc — выход.</translation>
    </message>
    <message>
        <source>Click the next corner. Click the first to close the room, or press Enter for walls alone.</source>
        <translation>Отметьте следующий угол. Щёлкните по первому, чтобы замкнуть комнату, или нажмите Enter, чтобы оставить только стены.</translation>
    </message>
    <message>
        <source>Click the next corner. Click the first, or press Enter, to finish.</source>
        <translation>Отметьте следующий угол. Чтобы закончить, щёлкните по первому или нажмите Enter.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Doors and windows go into walls drawn with Room. Draw one first.</source>
        <translation>Двери и окна ставятся в стены, нарисованные инструментом «Комната». Сначала нарисуйте её.</translation>
    </message>
    <message>
        <source>Click a wall, or the floor beside it, to put a door there. Esc stops.</source>
        <translation>Щёлкните по стене или по полу рядом, чтобы поставить дверь. Esc — выход.</translation>
    </message>
    <message>
        <source>Click a wall, or the floor beside it, to put a window there. Esc stops.</source>
        <translation>Щёлкните по стене или по полу рядом, чтобы поставить окно. Esc — выход.</translation>
    </message>
    <message>
        <source>Add a door</source>
        <translation>Добавить дверь</translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation>Добавить окно</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Добро пожаловать</translation>
    </message>
    <message>
        <source>Click to place “%1”. R turns it; hold Shift to place several. Esc stops.</source>
        <translation>Щёлкните, чтобы разместить объект «%1». R — повернуть; с Shift — разместить несколько. Esc — выход.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Разместить «%1»</translation>
    </message>
    <message>
        <source>Move a point of %1</source>
        <translation>Переместить точку объекта «%1»</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Удалить точку</translation>
    </message>
    <message>
        <source>Click to select, or Shift-drag a box. Drag to turn the view, right-drag to slide it, scroll to zoom.</source>
        <translation>Щелчок — выбрать, с Shift — выделить рамкой. Левая кнопка вращает вид, правая сдвигает, колесо приближает.</translation>
    </message>
    <message>
        <source>This is locked. Unlock it in the list of objects to move it.</source>
        <translation>Объект заблокирован. Чтобы двигать его, снимите блокировку в списке объектов.</translation>
    </message>
    <message>
        <source>Drag a ring to turn about it. Hold Ctrl for steps of 15°.</source>
        <translation>Тяните кольцо, чтобы повернуть. С Ctrl — шагами по 15°.</translation>
    </message>
    <message>
        <source>Drag an arm to stretch, or the middle ■ to the right to enlarge.</source>
        <translation>Тяните ось, чтобы растянуть, или центральный ■ вправо, чтобы увеличить.</translation>
    </message>
    <message>
        <source>Drag a white corner, a door or a window; drag + to add a corner; double-click one to remove it.</source>
        <translation>Тяните белый угол, дверь или окно; потяните +, чтобы добавить угол; двойной щелчок — удалить.</translation>
    </message>
    <message>
        <source>Drag the college to move it, or onto another college to swap the two. R turns it by 45°.</source>
        <translation>Тяните колледж, чтобы передвинуть, или на другой колледж, чтобы поменять их местами. R — поворот на 45°.</translation>
    </message>
    <message>
        <source>Drag a green point to move it; drag + to insert one; double-click one to remove it.</source>
        <translation>Тяните зелёную точку, чтобы передвинуть; потяните +, чтобы вставить новую; двойной щелчок — удалить.</translation>
    </message>
    <message>
        <source>Drag it or an arrow to move, the round arrow to turn. R turns it by 45°. Shift-click adds to the selection.</source>
        <translation>Тяните объект или стрелку, чтобы двигать, круглую стрелку — чтобы вращать. R — поворот на 45°. Щелчок с Shift — выбрать ещё.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Drag the student, or click the floor to send them there. Click a character to see its route. Esc stops.</source>
        <translation>Перетащите студента или щёлкните по полу, чтобы отправить его туда. Щелчок по персонажу покажет маршрут. Esc — выход.</translation>
    </message>
    <message>
        <source>Scatter trees</source>
        <translation>Посадить деревья</translation>
    </message>
    <message>
        <source>Draw a path</source>
        <translation>Проложить дорожку</translation>
    </message>
    <message>
        <source>Paint the island</source>
        <translation>Раскрасить остров</translation>
    </message>
    <message>
        <source>Shape the island</source>
        <translation>Изменить рельеф</translation>
    </message>
    <message>
        <source>Drag over the island to raise it.</source>
        <translation>Проведите по острову, чтобы поднять землю.</translation>
    </message>
    <message>
        <source>Drag over the island to lower it.</source>
        <translation>Проведите по острову, чтобы опустить землю.</translation>
    </message>
    <message>
        <source>Drag to level the ground to the height where you began.</source>
        <translation>Проведите, чтобы выровнять землю по высоте начальной точки.</translation>
    </message>
    <message>
        <source>Drag to smooth the ground.</source>
        <translation>Проведите, чтобы сгладить землю.</translation>
    </message>
    <message>
        <source>Drag to paint the ground.</source>
        <translation>Проведите, чтобы раскрасить землю.</translation>
    </message>
    <message>
        <source>Drag to rub out paint, and any path that the brush&apos;s middle crosses.</source>
        <translation>Проведите, чтобы стереть краску и дорожки, которые пересечёт центр кисти.</translation>
    </message>
    <message>
        <source>Drag across the island to lay a path.</source>
        <translation>Проведите по острову, чтобы проложить дорожку.</translation>
    </message>
    <message>
        <source>Drag to scatter trees. They keep clear of buildings and paths.</source>
        <translation>Проведите, чтобы посадить деревья. Они не заденут здания и дорожки.</translation>
    </message>
    <message>
        <source>%1 Alt-drag turns the view. Esc stops.</source>
        <translation>%1 С Alt — вращать вид. Esc — выход.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Переместить «%1»</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Повернуть «%1»</translation>
    </message>
    <message>
        <source>Lift %1</source>
        <translation>Поднять «%1»</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>Масштабировать «%1»</translation>
    </message>
    <message>
        <source>Move a studio</source>
        <translation>Переместить студию</translation>
    </message>
    <message>
        <source>Add map</source>
        <translation>Новая карта</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>Добавить карту</translation>
    </message>
    <message>
        <source>Add studio</source>
        <translation>Новая студия</translation>
    </message>
    <message>
        <source>Empty studio</source>
        <translation>Пустая студия</translation>
    </message>
    <message>
        <source>Add a studio</source>
        <translation>Добавить студию</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удалить «%1»</translation>
    </message>
    <message>
        <source>Remove what is chosen in this list</source>
        <translation>Удалить выбранное в этом списке</translation>
    </message>
    <message>
        <source>Close. The Help menu brings it back.</source>
        <translation>Закрыть. Вернуть можно из меню «Справка».</translation>
    </message>
    <message>
        <source>Place something</source>
        <translation>Разместить объект</translation>
    </message>
    <message>
        <source>See where people can walk</source>
        <translation>Увидеть, где можно ходить</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Type a command, a studio or something to place</source>
        <translation>Введите команду, студию или объект</translation>
    </message>
    <message>
        <source>Nothing matches “%1”. Try fewer words; some commands need a selection.</source>
        <translation>По запросу «%1» ничего нет. Сократите запрос; для некоторых команд нужно что-то выбрать.</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Импорт вопросов</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>If the letters look wrong, choose the encoding:</source>
        <translation>Если буквы выглядят неправильно, выберите кодировку:</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение: %1…</translation>
    </message>
    <message>
        <source>Achievements are counted from what students really do. They see them under their name.</source>
        <translation>Достижения начисляются за то, что студенты действительно сделали. Студенты видят их под своим именем.</translation>
    </message>
    <message>
        <source>Add the standard nine</source>
        <translation>Добавить девять стандартных</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Add an exercise</source>
        <translation>Добавить упражнение</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Добавить вопрос</translation>
    </message>
    <message>
        <source>Import a question bank…</source>
        <translation>Импорт банка вопросов…</translation>
    </message>
    <message>
        <source>On these practice tables</source>
        <translation>На учебных столах</translation>
    </message>
    <message>
        <source>Place a practice table in a studio first.</source>
        <translation>Сначала поставьте в студии учебный стол.</translation>
    </message>
    <message>
        <source>Move an exercise</source>
        <translation>Переместить упражнение</translation>
    </message>
    <message>
        <source>Export as GIFT…</source>
        <translation>Экспорт в GIFT…</translation>
    </message>
    <message>
        <source>As students see it</source>
        <translation>Как видят студенты</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Изменить порядок</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Send a simulated student</source>
        <translation>Запустить виртуального студента</translation>
    </message>
    <message>
        <source>A simulated student walks to every receptionist and station, watches, reads, answers from the key, and tries to finish every task. Export does the same.</source>
        <translation>Виртуальный студент обходит всех администраторов, шкафы и столы, смотрит, читает, даёт правильные ответы и пробует завершить каждое задание. То же происходит при экспорте.</translation>
    </message>
    <message>
        <source>The project has changed since.</source>
        <translation>С тех пор проект изменился.</translation>
    </message>
    <message>
        <source>Tasks finished: %1 of %2. Estimated study time: %3.</source>
        <translation>Завершено заданий: %1 из %2. Примерное время учёбы: %3.</translation>
    </message>
    <message>
        <source>Add a task</source>
        <translation>Добавить задание</translation>
    </message>
    <message>
        <source>A task is a list of steps: watch, read, practise, talk to someone, visit a place. Students take tasks from a receptionist.</source>
        <translation>Задание — это список шагов: посмотреть, прочитать, выполнить упражнение, поговорить, посетить место. Студенты берут задания у администратора.</translation>
    </message>
    <message>
        <source>Play from this task</source>
        <translation>Запустить с этого задания</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation>Поменять местами с «%1»</translation>
    </message>
    <message>
        <source>Swap colleges</source>
        <translation>Поменять колледжи местами</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Отменить: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Повторить: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>Вырезать «%1»</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Дублировать «%1»</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удалить «%1»</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Выбрать всё</translation>
    </message>
    <message>
        <source>Turn right by 45°</source>
        <translation>Повернуть вправо на 45°</translation>
    </message>
    <message>
        <source>Turn left by 45°</source>
        <translation>Повернуть влево на 45°</translation>
    </message>
    <message>
        <source>Swap two colleges…</source>
        <translation>Поменять колледжи местами…</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Middle, left to right</source>
        <translation>По центру ширины</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Middle, bottom to top</source>
        <translation>По центру высоты</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Middle, back to front</source>
        <translation>По центру глубины</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>По ширине</translation>
    </message>
    <message>
        <source>Bottom to top</source>
        <translation>По высоте</translation>
    </message>
    <message>
        <source>Back to front</source>
        <translation>По глубине</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Разгруппировать</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Заблокировать</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>Разблокировать всё</translation>
    </message>
    <message>
        <source>Hide while editing</source>
        <translation>Скрыть в редакторе</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Показать всё</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Новый проект…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Открыть проект…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Недавние проекты</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Восстановить из копии</translation>
    </message>
    <message>
        <source>Import models…</source>
        <translation>Импорт моделей…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Запустить отсюда</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>&amp;Расстановка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Курс</translation>
    </message>
    <message>
        <source>Tasks and exercises…</source>
        <translation>Задания и упражнения…</translation>
    </message>
    <message>
        <source>See the campus as a student does (F5)</source>
        <translation>Увидеть кампус глазами студента (F5)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Найти команду…</translation>
    </message>
    <message>
        <source>Show the first steps</source>
        <translation>Показать первые шаги</translation>
    </message>
    <message>
        <source>About Quadrangle</source>
        <translation>О программе Quadrangle</translation>
    </message>
    <message>
        <source>Quadrangle %1, under the MIT licence.
Graphics: %2</source>
        <translation>Quadrangle %1, лицензия MIT.
Графика: %2</translation>
    </message>
    <message>
        <source>Parts of the project are not understood</source>
        <translation>Часть данных проекта не распознана</translation>
    </message>
    <message>
        <source>As opened. Click any step to go back to it.</source>
        <translation>Исходное состояние. Щёлкните по любому шагу, чтобы вернуться к нему.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Navmesh</source>
        <translation>Навсетка</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Симуляция</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>This is what students see. Nothing you do here changes the project.</source>
        <translation>Так кампус видят студенты. Ваши действия здесь не меняют проект.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Media files</source>
        <translation>Медиафайлы</translation>
    </message>
    <message>
        <source>Select what the file is for, then choose it in the Inspector: a video or a PDF on a bookshelf or a practice table, a picture on a poster or a sign, a sound on a character.</source>
        <translation>Выберите объект, для которого нужен файл, и укажите файл в инспекторе: видео или PDF — для книжного шкафа или учебного стола, изображение — для плаката или таблички, звук — для персонажа.</translation>
    </message>
    <message>
        <source>Getting ready to play</source>
        <translation>Подготовка к запуску</translation>
    </message>
    <message>
        <source>The course uses no files of its own, so there is nobody to credit.</source>
        <translation>В курсе нет собственных файлов, поэтому указывать некого.</translation>
    </message>
    <message>
        <source>Who made each file, and on what terms. Students get this list.</source>
        <translation>Кто создал каждый файл и на каких условиях. Студенты получат этот список.</translation>
    </message>
    <message>
        <source>Folder with a player</source>
        <translation>Папка с плеером</translation>
    </message>
    <message>
        <source>Course file (.qcourse)</source>
        <translation>Файл курса (.qcourse)</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Экспорт в</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Выпуск</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Авторы</translation>
    </message>
    <message>
        <source>The course alone, for an installed player or a web server.</source>
        <translation>Только курс — для установленного плеера или веб-сервера.</translation>
    </message>
    <message>
        <source>Raise the version</source>
        <translation>Повысить версию</translation>
    </message>
    <message>
        <source>Say where to export to.</source>
        <translation>Укажите, куда экспортировать.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Предупреждение: %1</translation>
    </message>
    <message numerus="yes">
        <source>The Problems panel has %n more warning(s).</source>
        <translation>
            <numerusform>На панели «Проблемы» ещё %n предупреждение.</numerusform>
            <numerusform>На панели «Проблемы» ещё %n предупреждения.</numerusform>
            <numerusform>На панели «Проблемы» ещё %n предупреждений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Y (up)</source>
        <translation>Y (вверх)</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
    <message>
        <source>As designed</source>
        <translation>Исходный</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Отсутствует</translation>
    </message>
    <message>
        <source>Change an answer</source>
        <translation>Изменить ответ</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>Верный ответ</translation>
    </message>
    <message>
        <source>The share of the points that this answer earns</source>
        <translation>Доля баллов за этот ответ</translation>
    </message>
    <message>
        <source>You mark this in the Gradebook.</source>
        <translation>Этот ответ вы оцениваете в журнале оценок.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Tick the right one.</source>
        <translation>Отметьте верный.</translation>
    </message>
    <message>
        <source>Tick the right ones. They share the points, and a wrong tick cancels a right one.</source>
        <translation>Отметьте верные. Баллы делятся между ними, а неверная отметка отменяет верную.</translation>
    </message>
    <message>
        <source>Leave the left side empty to add a wrong match.</source>
        <translation>Чтобы добавить лишний вариант, оставьте левую часть пустой.</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Добавить ответ</translation>
    </message>
    <message>
        <source>Any task</source>
        <translation>Любое задание</translation>
    </message>
    <message>
        <source>First attach one to a bookshelf</source>
        <translation>Сначала прикрепите файл к шкафу</translation>
    </message>
    <message>
        <source>Any receptionist</source>
        <translation>Любой администратор</translation>
    </message>
    <message>
        <source>Anywhere in it</source>
        <translation>В любом месте</translation>
    </message>
    <message>
        <source>Write exercises under Course in the toolbar.</source>
        <translation>Упражнения создаются в окне «Курс» на панели инструментов.</translation>
    </message>
    <message>
        <source>There is no other task.</source>
        <translation>Других заданий нет.</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>Добавить изображение…</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Точка %1</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>Дорожка %1</translation>
    </message>
    <message>
        <source>Reply: %1</source>
        <translation>Ответ: %1</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Так держать</translation>
    </message>
    <message>
        <source>Thank you.</source>
        <translation>Спасибо.</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Добавить реплику</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить шаг</translation>
    </message>
    <message>
        <source>Add an achievement</source>
        <translation>Добавить достижение</translation>
    </message>
    <message>
        <source>Add a reply to this line</source>
        <translation>Добавить ответ на реплику</translation>
    </message>
    <message>
        <source>Add a reaction</source>
        <translation>Добавить реакцию</translation>
    </message>
    <message>
        <source>Clear the zone</source>
        <translation>Очистить зону</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Its own patrol zone</source>
        <translation>Своя зона патруля</translation>
    </message>
    <message>
        <source>The student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никто</translation>
    </message>
    <message>
        <source>The talk ends</source>
        <translation>Конец разговора</translation>
    </message>
    <message>
        <source>Use the designed colours</source>
        <translation>Вернуть исходные цвета</translation>
    </message>
    <message>
        <source>Reset colours</source>
        <translation>Сбросить цвета</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Подобрать</translation>
    </message>
    <message>
        <source>Import models</source>
        <translation>Импорт моделей</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Чтение: %1</translation>
    </message>
    <message>
        <source>Applying the settings</source>
        <translation>Применение настроек</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Import %1 of %2</source>
        <translation>Импортировать %1 из %2</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>The model cannot be imported</source>
        <translation>Не удаётся импортировать модель</translation>
    </message>
    <message>
        <source>That is an unusual size. Check the units.</source>
        <translation>Необычный размер. Проверьте единицы.</translation>
    </message>
    <message>
        <source>Props under %1 triangles keep a full room smooth on older computers. If you will place many of these, try less detail.</source>
        <translation>Чтобы заполненная комната не тормозила на старых компьютерах, треугольников в предмете должно быть меньше %1. Если таких предметов будет много, снизьте детализацию.</translation>
    </message>
    <message>
        <source>Locate the textures…</source>
        <translation>Найти текстуры…</translation>
    </message>
    <message>
        <source>Choose the folder with the textures</source>
        <translation>Выберите папку с текстурами</translation>
    </message>
    <message>
        <source>Centimetres (÷ 100)</source>
        <translation>Сантиметры (÷ 100)</translation>
    </message>
    <message>
        <source>Millimetres (÷ 1,000)</source>
        <translation>Миллиметры (÷ 1000)</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Дюймы</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Футы</translation>
    </message>
    <message>
        <source>10 times larger</source>
        <translation>В 10 раз больше</translation>
    </message>
    <message>
        <source>100 times larger</source>
        <translation>В 100 раз больше</translation>
    </message>
    <message>
        <source>Keep every triangle</source>
        <translation>Оставить все треугольники</translation>
    </message>
    <message>
        <source>Simplify to a half</source>
        <translation>Упростить вдвое</translation>
    </message>
    <message>
        <source>Simplify to a quarter</source>
        <translation>Упростить вчетверо</translation>
    </message>
    <message>
        <source>Simplify to a tenth</source>
        <translation>Упростить в 10 раз</translation>
    </message>
    <message>
        <source>Simplify as far as it goes</source>
        <translation>Упростить до предела</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Меш</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Becomes, when placed</source>
        <translation>Чем станет в сцене</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Единицы</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Ось вверх</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Детализация</translation>
    </message>
    <message>
        <source>%1 m wide, %2 m high, %3 m deep</source>
        <translation>Ширина %L1 м, высота %L2 м, глубина %L3 м</translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation>Меши (%1)</translation>
    </message>
    <message>
        <source>Empties (%1)</source>
        <translation>Пустышки (%1)</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Этажи</translation>
    </message>
    <message>
        <source>What students see inside. In a model of your own, each studio stands at one of its empties.</source>
        <translation>Что студенты видят внутри. В вашей модели каждая студия стоит на одной из пустышек.</translation>
    </message>
    <message>
        <source>Made from its studios</source>
        <translation>Создаются по студиям</translation>
    </message>
    <message>
        <source>College here</source>
        <translation>Колледж здесь</translation>
    </message>
    <message>
        <source>Choosing a college that stands elsewhere swaps the two.</source>
        <translation>Если выбрать колледж с другого участка, они поменяются местами.</translation>
    </message>
    <message>
        <source>Fit the building to its plot</source>
        <translation>Вписать здание в участок</translation>
    </message>
    <message>
        <source>Fit the building</source>
        <translation>Вписать здание</translation>
    </message>
    <message>
        <source>Put a new college here</source>
        <translation>Поставить здесь новый колледж</translation>
    </message>
    <message>
        <source>Add a college</source>
        <translation>Добавить колледж</translation>
    </message>
    <message>
        <source>Use a preset</source>
        <translation>Применить шаблон</translation>
    </message>
    <message>
        <source>Follows “%1” in its model until you move it yourself.</source>
        <translation>Следует за пустышкой «%1» в модели, пока вы не передвинете объект сами.</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Дополнительно</translation>
    </message>
    <message>
        <source>The empty in the college&apos;s floor model at which the studio stands.</source>
        <translation>Пустышка в модели этажей колледжа, на которой стоит студия.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Select something in the scene to edit it here.</source>
        <translation>Выберите что-нибудь в сцене, чтобы изменить это здесь.</translation>
    </message>
    <message>
        <source>Not step-free</source>
        <translation>Мешают ступени</translation>
    </message>
    <message>
        <source>A wheelchair user cannot reach “%1”.</source>
        <translation>До объекта «%1» не добраться на коляске.</translation>
    </message>
    <message>
        <source>For a wheelchair: %1</source>
        <translation>Для коляски: %1</translation>
    </message>
    <message>
        <source>Looking for tight doorways</source>
        <translation>Поиск тесных проходов</translation>
    </message>
    <message>
        <source>Too low</source>
        <translation>Слишком низко</translation>
    </message>
    <message>
        <source>Too narrow</source>
        <translation>Слишком узко</translation>
    </message>
    <message>
        <source>“%1” is still empty. Choose Room and drag a rectangle to begin.</source>
        <translation>Студия «%1» пока пуста. Для начала выберите «Комната» и растяните прямоугольник.</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>Копирование: %1</translation>
    </message>
    <message>
        <source>This cannot be attached</source>
        <translation>Не удаётся прикрепить</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>Прикрепить «%1»</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Всё</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импортированные</translation>
    </message>
    <message>
        <source>%1. Right-click for its import settings.</source>
        <translation>%1. Правый щелчок — настройки импорта.</translation>
    </message>
    <message>
        <source>No models have been imported yet. Press “Import models…” to add your own.</source>
        <translation>Импортированных моделей пока нет. Чтобы добавить свои, нажмите «Импорт моделей…».</translation>
    </message>
    <message>
        <source>Nothing matches “%1”. Try another word, or import a model of your own.</source>
        <translation>По запросу «%1» ничего нет. Попробуйте другое слово или импортируйте свою модель.</translation>
    </message>
    <message>
        <source>Import settings…</source>
        <translation>Настройки импорта…</translation>
    </message>
    <message>
        <source>Re-import</source>
        <translation>Импортировать заново</translation>
    </message>
    <message>
        <source>Remove from the project</source>
        <translation>Удалить из проекта</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>Импорт: %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Импортировать «%1»</translation>
    </message>
    <message>
        <source>Export the navmesh as OBJ…</source>
        <translation>Экспорт навсетки в OBJ…</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Раскраска</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>Полигоны</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Порталы</translation>
    </message>
    <message>
        <source>Tight doorways</source>
        <translation>Тесные проходы</translation>
    </message>
    <message>
        <source>Who walks here</source>
        <translation>Кто здесь ходит</translation>
    </message>
    <message>
        <source>Indoor preset</source>
        <translation>Для помещения</translation>
    </message>
    <message>
        <source>Outdoor preset</source>
        <translation>Для улицы</translation>
    </message>
    <message>
        <source>%1 m² can be walked on, in %2 polygons. The navmesh follows your edits.</source>
        <translation>Площадь для ходьбы: %L1 м², полигонов: %2. Навсетка обновляется при правках.</translation>
    </message>
    <message>
        <source>Press Bake in the toolbar to see where people can walk.</source>
        <translation>Нажмите «Запечь» на панели инструментов, чтобы увидеть, где можно ходить.</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Запекание…</translation>
    </message>
    <message>
        <source>There is no navmesh.</source>
        <translation>Навсетки нет.</translation>
    </message>
    <message>
        <source>Export the navmesh</source>
        <translation>Экспорт навсетки</translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation>Wavefront OBJ (*.obj)</translation>
    </message>
    <message>
        <source>The navmesh cannot be exported</source>
        <translation>Не удаётся экспортировать навсетку</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>Объектов с таким именем нет.</translation>
    </message>
    <message>
        <source>What you place in the scene is listed here.</source>
        <translation>Здесь будет список всего, что вы разместите в сцене.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Walking at %1 m/s</source>
        <translation>При скорости %L1 м/с</translation>
    </message>
    <message>
        <source>How many nodes the search expanded</source>
        <translation>Сколько узлов раскрыл поиск</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Кратчайший</translation>
    </message>
    <message>
        <source>Exact any-angle search (Polyanya). This is how people walk.</source>
        <translation>Точный поиск под любым углом (Polyanya). Так ходят люди.</translation>
    </message>
    <message>
        <source>A*&apos;s corridor, pulled tight.</source>
        <translation>Путь, натянутый в коридоре A*.</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>По центрам</translation>
    </message>
    <message>
        <source>A*&apos;s corridor, joined centre to centre.</source>
        <translation>Путь через центры полигонов коридора A*.</translation>
    </message>
    <message>
        <source>Grid A*</source>
        <translation>A* по решётке</translation>
    </message>
    <message>
        <source>A* over a square grid on the same floor.</source>
        <translation>A* по квадратной решётке на том же полу.</translation>
    </message>
    <message>
        <source>Show the finished paths</source>
        <translation>Показать готовые пути</translation>
    </message>
    <message>
        <source>A*: finding the corridor</source>
        <translation>A*: поиск коридора</translation>
    </message>
    <message>
        <source>Funnel: pulling it tight</source>
        <translation>Воронка: натягивание пути</translation>
    </message>
    <message>
        <source>Step forwards</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>По шагам</translation>
    </message>
    <message>
        <source>no way</source>
        <translation>нет пути</translation>
    </message>
    <message>
        <source>The start is not on the navmesh.</source>
        <translation>Старт вне навсетки.</translation>
    </message>
    <message>
        <source>The goal is not on the navmesh.</source>
        <translation>Цель вне навсетки.</translation>
    </message>
    <message>
        <source>Likely cause: %1.</source>
        <translation>Вероятная причина: %1.</translation>
    </message>
    <message>
        <source>Nearest approach</source>
        <translation>Ближайшая точка</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>Вероятная причина</translation>
    </message>
    <message>
        <source>The project cannot be opened</source>
        <translation>Не удаётся открыть проект</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>My campus</source>
        <translation>Мой кампус</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Сохранить в</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Новый проект</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Create in</source>
        <translation>Создать в</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Открыть проект</translation>
    </message>
    <message>
        <source>Quadrangle projects (*.quadrangle)</source>
        <translation>Проекты Quadrangle (*.quadrangle)</translation>
    </message>
    <message>
        <source>The project is in use</source>
        <translation>Проект занят</translation>
    </message>
    <message>
        <source>You can look at it here, and save your changes as a copy.</source>
        <translation>Здесь его можно просмотреть, а изменения сохранить в копии.</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Восстановление несохранённой работы</translation>
    </message>
    <message>
        <source>The editor stopped before the changes to “%1” were saved. Recover them?</source>
        <translation>Редактор закрылся, не сохранив изменения в проекте «%1». Восстановить их?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Сбой автосохранения. %1</translation>
    </message>
    <message>
        <source>The project changed on disk</source>
        <translation>Проект изменился на диске</translation>
    </message>
    <message>
        <source>Another program has changed it. Save over that change? It is kept as a backup.</source>
        <translation>Его изменила другая программа. Сохранить поверх? Её версия останется в резервной копии.</translation>
    </message>
    <message>
        <source>The project cannot be saved</source>
        <translation>Не удаётся сохранить проект</translation>
    </message>
    <message>
        <source>The earlier file is unchanged, and your changes are still here.</source>
        <translation>Прежний файл не изменился, а ваши правки остались в редакторе.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Сохранить в другом месте…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в проекте «%1»?</translation>
    </message>
    <message>
        <source>Before the save of %1</source>
        <translation>До сохранения %1</translation>
    </message>
    <message>
        <source>The backup cannot be opened</source>
        <translation>Не удаётся открыть резервную копию</translation>
    </message>
    <message>
        <source>Each save keeps the version before it</source>
        <translation>При каждом сохранении остаётся прежняя версия</translation>
    </message>
    <message>
        <source>Another program has changed it. Load that version? Undo brings this one back.</source>
        <translation>Его изменила другая программа. Загрузить ту версию? Команда «Отменить» вернёт текущую.</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Оставить мою</translation>
    </message>
    <message>
        <source>Checking the project…</source>
        <translation>Проверка проекта…</translation>
    </message>
    <message>
        <source>No problems. Press Play to try the campus as a student.</source>
        <translation>Проблем нет. Нажмите «Пуск», чтобы пройти по кампусу как студент.</translation>
    </message>
    <message>
        <source>A scene beyond these budgets may be slow on students&apos; computers.</source>
        <translation>Сцена сверх этих лимитов может работать медленно на компьютерах студентов.</translation>
    </message>
    <message>
        <source>Some models cannot be shown</source>
        <translation>Не удаётся показать некоторые модели</translation>
    </message>
    <message>
        <source>Loading models…</source>
        <translation>Загрузка моделей…</translation>
    </message>
    <message>
        <source>Begin with “Add map” or “Add studio”, on the left.</source>
        <translation>Начните с кнопки «Новая карта» или «Новая студия» слева.</translation>
    </message>
    <message>
        <source>Choose Room in the toolbar, then drag a rectangle here.</source>
        <translation>Выберите «Комната» на панели инструментов и растяните здесь прямоугольник.</translation>
    </message>
    <message>
        <source>Main events</source>
        <translation>Основные события</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Все события</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Step a tenth of a second</source>
        <translation>Шаг на 0,1 секунды</translation>
    </message>
    <message>
        <source>Finish a task</source>
        <translation>Завершить задание</translation>
    </message>
    <message>
        <source>Tries the reactions that wait for a task to finish.</source>
        <translation>Проверяет реакции, которые ждут завершения задания.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>There is no navmesh; see Problems.</source>
        <translation>Навсетки нет; см. панель «Проблемы».</translation>
    </message>
    <message>
        <source>Open a studio and press Simulate to watch its characters and their events.</source>
        <translation>Откройте студию и нажмите «Симуляция», чтобы наблюдать за персонажами и их событиями.</translation>
    </message>
    <message>
        <source>%1 s   %2   %3</source>
        <translation>%1 с   %2   %3</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Размер кисти</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Песок</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Луг</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Лес</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Цветы</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Зоны</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Select and move things (Esc)</source>
        <translation>Выбирать и перемещать объекты (Esc)</translation>
    </message>
    <message>
        <source>Place a college on the map</source>
        <translation>Разместить колледж на карте</translation>
    </message>
    <message>
        <source>Grow an island</source>
        <translation>Создать остров</translation>
    </message>
    <message>
        <source>Grow an island, or give yours another coast</source>
        <translation>Создать остров или сменить очертания вашего</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Поднять</translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation>Поднять землю</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Опустить</translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation>Опустить землю</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Ровнять</translation>
    </message>
    <message>
        <source>Level the ground</source>
        <translation>Выровнять землю</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Сгладить</translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation>Сгладить землю</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Краска</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>Раскрасить землю</translation>
    </message>
    <message>
        <source>Lay a footpath</source>
        <translation>Проложить дорожку</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Rub out paint and paths</source>
        <translation>Стереть краску и дорожки</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Деревья</translation>
    </message>
    <message>
        <source>Draw a room, or walls</source>
        <translation>Нарисовать комнату или стены</translation>
    </message>
    <message>
        <source>Put a door into a wall</source>
        <translation>Поставить дверь в стену</translation>
    </message>
    <message>
        <source>Put a window into a wall</source>
        <translation>Поставить окно в стену</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Появление</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Шкаф</translation>
    </message>
    <message>
        <source>Place a bookshelf for videos and PDFs</source>
        <translation>Поставить книжный шкаф для видео и PDF</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Place a practice table for PDFs and videos</source>
        <translation>Поставить учебный стол для PDF и видео</translation>
    </message>
    <message>
        <source>Place a character</source>
        <translation>Разместить персонажа</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>Click patrol points for the selected character</source>
        <translation>Отметить точки патруля выбранного персонажа</translation>
    </message>
    <message>
        <source>Draw a patrol zone for the selected character</source>
        <translation>Нарисовать зону патруля выбранного персонажа</translation>
    </message>
    <message>
        <source>Camera zones, trigger zones, walking areas and links</source>
        <translation>Зоны камеры, зоны-триггеры, области ходьбы и переходы</translation>
    </message>
    <message>
        <source>Drag a zone in which the student&apos;s camera turns</source>
        <translation>Нарисовать зону, в которой поворачивается камера студента</translation>
    </message>
    <message>
        <source>Drag a zone for characters to react to</source>
        <translation>Нарисовать зону, на которую реагируют персонажи</translation>
    </message>
    <message>
        <source>Bake the navmesh and show where people can walk (Ctrl+B)</source>
        <translation>Запечь навигационную сетку и показать, где можно ходить (Ctrl+B)</translation>
    </message>
    <message>
        <source>Click two points to compare paths between them</source>
        <translation>Отметить две точки и сравнить пути между ними</translation>
    </message>
    <message>
        <source>Drag an area that is blocked, avoided or for staff only</source>
        <translation>Нарисовать область: закрытую, нежелательную или только для персонала</translation>
    </message>
    <message>
        <source>Drag a lift or a jump between two floors</source>
        <translation>Провести лифт или прыжок между двумя уровнями</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Симуляция</translation>
    </message>
    <message>
        <source>Watch the characters here, with a stand-in student (F6)</source>
        <translation>Понаблюдать за персонажами с условным студентом (F6)</translation>
    </message>
    <message>
        <source>1.8 m</source>
        <translation>1,8 м</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Привязка</translation>
    </message>
    <message>
        <source>To the grid</source>
        <translation>К сетке</translation>
    </message>
    <message>
        <source>To angles of 15°</source>
        <translation>К углам по 15°</translation>
    </message>
    <message>
        <source>To floors and walls</source>
        <translation>К полу и стенам</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ракурс</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>Приблизить выбранное</translation>
    </message>
    <message>
        <source>In perspective</source>
        <translation>В перспективе</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Сбоку</translation>
    </message>
    <message>
        <source>Fly: drag to look, W A S D Q E to move</source>
        <translation>Полёт: мышь — обзор, W A S D Q E — движение</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Characters&apos; ranges</source>
        <translation>Радиусы персонажей</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Светлая тема</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Панели</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Сбросить расположение панелей</translation>
    </message>
    <message>
        <source>Starter campus</source>
        <translation>Заготовка кампуса</translation>
    </message>
    <message>
        <source>Projects that you open are listed here.</source>
        <translation>Здесь появятся проекты, которые вы открывали.</translation>
    </message>
    <message>
        <source>Has unsaved work to recover</source>
        <translation>Можно восстановить несохранённую работу</translation>
    </message>
    <message>
        <source>Explore the sample</source>
        <translation>Открыть пример</translation>
    </message>
    <message>
        <source>Build a campus that your students can walk into.</source>
        <translation>Постройте кампус, по которому смогут гулять ваши студенты.</translation>
    </message>
    <message>
        <source>Or start at once, and name it later</source>
        <translation>Или начните сразу, а название дайте потом</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>Builds 3D campuses.</source>
        <translation>Создаёт 3D-кампусы.</translation>
    </message>
    <message>
        <source>A project&apos;s folder or file.</source>
        <translation>Папка или файл проекта.</translation>
    </message>
    <message>
        <source>Opens your own copy of the sample.</source>
        <translation>Открывает вашу копию примера.</translation>
    </message>
    <message>
        <source>Name one project.</source>
        <translation>Укажите один проект.</translation>
    </message>
    <message>
        <source>There is no display, so the editor cannot open. The command line works without one: see quadrangle --help.</source>
        <translation>Дисплея нет, поэтому редактор не откроется. Командная строка работает и без него: см. quadrangle --help.</translation>
    </message>
    <message>
        <source>--quality must be one of: auto, low, medium, high.</source>
        <translation>Допустимые значения --quality: auto, low, medium, high.</translation>
    </message>
    <message>
        <source>--size must be from 480x360 to 8192x8192.</source>
        <translation>Значение --size должно быть от 480x360 до 8192x8192.</translation>
    </message>
    <message>
        <source>Name the project to play.</source>
        <translation>Укажите проект для запуска.</translation>
    </message>
    <message>
        <source>Plays a Quadrangle course.</source>
        <translation>Запускает курс Quadrangle.</translation>
    </message>
    <message>
        <source>A .qcourse file, its web address, or a project. An exported player opens its own course.</source>
        <translation>Файл .qcourse, его веб-адрес или проект. Экспортированный плеер открывает свой курс.</translation>
    </message>
    <message>
        <source>Starts in this scene instead of on the map.</source>
        <translation>Начинает с этой сцены, а не с карты.</translation>
    </message>
    <message>
        <source>Saves a picture of the scene and exits.</source>
        <translation>Сохраняет снимок сцены и завершает работу.</translation>
    </message>
    <message>
        <source>auto, low, medium or high. The default is auto, or high for a screenshot.</source>
        <translation>auto, low, medium или high. По умолчанию auto, для снимка экрана — high.</translation>
    </message>
    <message>
        <source>The size of the window or the picture.</source>
        <translation>Размер окна или снимка.</translation>
    </message>
    <message>
        <source>Draws every scene, opens every PDF and video, prints the result as JSON and exits.</source>
        <translation>Отрисовывает все сцены, открывает все PDF и видео, выводит результат в JSON и завершает работу.</translation>
    </message>
    <message>
        <source>Accepted with --self-test, which always prints JSON.</source>
        <translation>Допускается с --self-test, который всегда выводит JSON.</translation>
    </message>
    <message>
        <source>There is no display to draw on. Without a desktop, start it through xvfb-run.</source>
        <translation>Нет дисплея для вывода. Без рабочего стола запускайте через xvfb-run.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>ru</translation>
    </message>
    <message>
        <source>Position</source>
        <comment>in a video</comment>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a video</comment>
        <translation>Воспроизвести</translation>
    </message>
    <message>
        <source>Draw one with Zones in the toolbar.</source>
        <translation>Нарисуйте её кнопкой «Зоны» на панели инструментов.</translation>
    </message>
    <message>
        <source>Job title</source>
        <translation>Должность</translation>
    </message>
    <message>
        <source>Choose Route above the view, then click the floor.</source>
        <translation>Выберите «Маршрут» над видом и щёлкайте по полу.</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>Цвет пола</translation>
    </message>
    <message>
        <source>Footpaths</source>
        <translation>Дорожки</translation>
    </message>
    <message>
        <source>Off the mark</source>
        <translation>Хорошее начало</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство (англ.)</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) a second</source>
        <translation>
            <numerusform>%n кадр в секунду</numerusform>
            <numerusform>%n кадра в секунду</numerusform>
            <numerusform>%n кадров в секунду</numerusform>
        </translation>
    </message>
    <message>
        <source>Open your course, or drop its file here.</source>
        <translation>Откройте курс или перетащите его файл сюда.</translation>
    </message>
    <message>
        <source>right</source>
        <comment>correct</comment>
        <translation>верно</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Goal</source>
        <comment>of a path</comment>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a student</comment>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Step back</source>
        <comment>leave a shelf or a table</comment>
        <translation>Отойти</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Закрыто</translation>
    </message>
    <message>
        <source>Put aside</source>
        <comment>the state of a task</comment>
        <translation>Отложено</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Give a web address that starts with https:// and has no ? or # in it.</source>
        <translation>Укажите адрес, который начинается с https:// и не содержит ? и #.</translation>
    </message>
    <message>
        <source>Leave the key and the secret out of the address.</source>
        <translation>Не включайте ключ и секрет в адрес.</translation>
    </message>
    <message>
        <source>The store does not accept this key and secret.</source>
        <translation>Хранилище не принимает этот ключ и секрет.</translation>
    </message>
    <message>
        <source>The server redirects, and the secret is not sent on. Give the store&apos;s own address.</source>
        <translation>Сервер перенаправляет запрос, а секрет дальше не передаётся. Укажите адрес самого хранилища.</translation>
    </message>
    <message>
        <source>No Learning Record Store answers at this address.</source>
        <translation>По этому адресу нет хранилища учебных записей.</translation>
    </message>
    <message>
        <source>The store answered with error %1: “%2”.</source>
        <translation>Хранилище ответило ошибкой %1: «%2».</translation>
    </message>
    <message>
        <source>The store did not answer in time.</source>
        <translation>Хранилище не ответило вовремя.</translation>
    </message>
    <message>
        <source>The store cannot be reached: %1.</source>
        <translation>Не удаётся связаться с хранилищем: %1.</translation>
    </message>
    <message>
        <source>Use an https:// address, so that the secret and the marks travel encrypted.</source>
        <translation>Используйте адрес https://, чтобы секрет и оценки передавались в зашифрованном виде.</translation>
    </message>
    <message>
        <source>Statements accepted: %1. Already in the store: %2.</source>
        <translation>Принято записей: %1. Уже были в хранилище: %2.</translation>
    </message>
    <message>
        <source>Sending statements</source>
        <translation>Отправка записей</translation>
    </message>
    <message>
        <source>Statements delivered: %1 of %2. Sending them all again does no harm.</source>
        <translation>Доставлено записей: %1 из %2. Повторная отправка ничему не повредит.</translation>
    </message>
    <message>
        <source>ID number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Automatic (%)</source>
        <translation>Авто (%)</translation>
    </message>
    <message>
        <source>Total (%)</source>
        <translation>Итого (%)</translation>
    </message>
    <message>
        <source>Automatic points</source>
        <translation>Автоматические баллы</translation>
    </message>
    <message>
        <source>Teacher&apos;s points</source>
        <translation>Баллы преподавателя</translation>
    </message>
    <message>
        <source>Total points</source>
        <translation>Всего баллов</translation>
    </message>
    <message>
        <source>Possible points</source>
        <translation>Максимум баллов</translation>
    </message>
    <message>
        <source>To mark</source>
        <translation>Оценить</translation>
    </message>
    <message>
        <source>Exercise: %1 (out of %2)</source>
        <translation>Упражнение: %1 (из %2)</translation>
    </message>
    <message>
        <source>Task: %1</source>
        <translation>Задание: %1</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Развёрнутые ответы</translation>
    </message>
    <message>
        <source>ID as text</source>
        <translation>Номер как текст</translation>
    </message>
    <message>
        <source>You do not have permission to read the folder.</source>
        <translation>У вас нет прав на чтение этой папки.</translation>
    </message>
    <message>
        <source>The folder holds more files than the limit of %1.</source>
        <translation>В папке больше файлов, чем допускает предел (%1).</translation>
    </message>
    <message>
        <source>It is a result of another course, “%1”.</source>
        <translation>Это результат другого курса: «%1».</translation>
    </message>
    <message>
        <source>It names no student.</source>
        <translation>В нём не указан студент.</translation>
    </message>
    <message>
        <source>It holds more attempts or entries than the limit.</source>
        <translation>В нём больше попыток или записей, чем допускает предел.</translation>
    </message>
    <message>
        <source>Reading the results</source>
        <translation>Чтение результатов</translation>
    </message>
    <message>
        <source>The result has no student id.</source>
        <translation>В результате нет номера студента.</translation>
    </message>
    <message>
        <source>The result comes from a newer version of the course than this project.</source>
        <translation>Результат получен в более новой версии курса, чем этот проект.</translation>
    </message>
    <message>
        <source>Work on “%1” was late.</source>
        <translation>Задание «%1» выполнено с опозданием.</translation>
    </message>
    <message>
        <source>The result calls “%1” finished, but does not show all of its steps.</source>
        <translation>В результате задание «%1» отмечено выполненным, но подтверждены не все его шаги.</translation>
    </message>
    <message>
        <source>Attempts at “%1” beyond its limit are not counted.</source>
        <translation>Попытки сверх предела в упражнении «%1» не учитываются.</translation>
    </message>
    <message>
        <source>A question of “%1” has changed since it was answered.</source>
        <translation>Вопрос упражнения «%1» изменился после ответа.</translation>
    </message>
    <message>
        <source>There are answers to deleted questions.</source>
        <translation>Есть ответы на удалённые вопросы.</translation>
    </message>
    <message>
        <source>An answer has changed since you marked it.</source>
        <translation>Ответ изменился после того, как вы его оценили.</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Не начато</translation>
    </message>
    <message>
        <source>Below the pass mark</source>
        <translation>Ниже проходного балла</translation>
    </message>
    <message>
        <source>Passed late</source>
        <translation>Сдано с опозданием</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Сдано</translation>
    </message>
    <message>
        <source>This is not a file of marks.</source>
        <translation>Это не файл оценок.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n объект</numerusform>
            <numerusform>%n объекта</numerusform>
            <numerusform>%n объектов</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>Сгруппировать</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>a piece in the scene</comment>
        <translation>Разместить</translation>
    </message>
    <message>
        <source>Gradebook…</source>
        <translation>Журнал оценок…</translation>
    </message>
    <message>
        <source>Library</source>
        <comment>the panel of models</comment>
        <translation>Библиотека</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n проблема</numerusform>
            <numerusform>%n проблемы</numerusform>
            <numerusform>%n проблем</numerusform>
        </translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>м/с²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/с</translation>
    </message>
    <message>
        <source>Choose Zone above the view, then drag a box or click corners.</source>
        <translation>Выберите «Зона» над видом и растяните прямоугольник или щёлкайте по углам.</translation>
    </message>
    <message>
        <source>Keep this mark</source>
        <translation>Оставить оценку</translation>
    </message>
    <message>
        <source>Marks and comments are saved as you type.</source>
        <translation>Оценки и комментарии сохраняются по мере ввода.</translation>
    </message>
    <message>
        <source>Choose a question to see its answer.</source>
        <translation>Выберите вопрос, чтобы увидеть ответ.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Нет ответа</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Правильный ответ: %1</translation>
    </message>
    <message>
        <source>Out of %1. Enter goes to the next unmarked answer.</source>
        <translation>Из %1. Enter — к следующему неоценённому ответу.</translation>
    </message>
    <message>
        <source>The question has changed since it was answered.</source>
        <translation>Вопрос изменился после ответа.</translation>
    </message>
    <message>
        <source>The student has handed in another text since you marked this.</source>
        <translation>После вашей оценки студент сдал другой текст.</translation>
    </message>
    <message>
        <source>Give a number from 0 to %1.</source>
        <translation>Введите число от 0 до %1.</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Журнал оценок</translation>
    </message>
    <message>
        <source>Files left out</source>
        <translation>Пропущенные файлы</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Студенты</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Диаграммы</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>Открыть результаты</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Открыть папку…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>Export grades</source>
        <translation>Экспорт оценок</translation>
    </message>
    <message>
        <source>Excel workbook…</source>
        <translation>Книга Excel…</translation>
    </message>
    <message>
        <source>CSV for Moodle and Excel…</source>
        <translation>CSV для Moodle и Excel…</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas…</source>
        <translation>CSV с точкой с запятой и десятичной запятой…</translation>
    </message>
    <message>
        <source>Send to a record store…</source>
        <translation>Отправить в хранилище…</translation>
    </message>
    <message>
        <source>Marking and export are off, and the file is left alone. To go on from its backup, move it away and choose Read again.</source>
        <translation>Оценивание и экспорт отключены, файл не тронут. Чтобы продолжить с резервной копии, уберите его и нажмите «Перечитать».</translation>
    </message>
    <message>
        <source>Your latest marks are not saved. %1</source>
        <translation>Последние оценки не сохранены. %1</translation>
    </message>
    <message>
        <source>Files left out (%1)</source>
        <translation>Пропущенные файлы (%1)</translation>
    </message>
    <message>
        <source>No results of this course were found.</source>
        <translation>Результаты этого курса не найдены.</translation>
    </message>
    <message>
        <source>Students: %1. Answers to mark: %2. Unreadable files: %3.</source>
        <translation>Студентов: %1. Ответов для оценки: %2. Нечитаемых файлов: %3.</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>Создано: %1</translation>
    </message>
    <message>
        <source>Completion of each task</source>
        <translation>Выполнение заданий</translation>
    </message>
    <message>
        <source>Share of students who passed</source>
        <translation>Доля сдавших студентов</translation>
    </message>
    <message>
        <source>Hardest questions</source>
        <translation>Самые трудные вопросы</translation>
    </message>
    <message>
        <source>Share of the points earned</source>
        <translation>Доля набранных баллов</translation>
    </message>
    <message>
        <source>Send to a Learning Record Store</source>
        <translation>Отправка в хранилище учебных записей</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>xAPI endpoint</source>
        <translation>Адрес xAPI</translation>
    </message>
    <message>
        <source>Site of the student ids</source>
        <translation>Сайт номеров студентов</translation>
    </message>
    <message>
        <source>Optional, such as your Moodle&apos;s address</source>
        <translation>Необязательно; например, адрес вашего Moodle</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Ключ клиента</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Секрет клиента</translation>
    </message>
    <message>
        <source>Names, ids and scores are sent, but no answers. The key and the secret are not saved. Sending again does no harm.</source>
        <translation>Отправляются имена, номера и баллы, но не ответы. Ключ и секрет не сохраняются. Повторная отправка ничему не повредит.</translation>
    </message>
    <message>
        <source>Type the key and the secret that the store gave you.</source>
        <translation>Введите ключ и секрет, выданные хранилищем.</translation>
    </message>
    <message>
        <source>Next unmarked answer</source>
        <translation>Следующий неоценённый</translation>
    </message>
    <message>
        <source>Search by name or id</source>
        <translation>Поиск по имени или номеру</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Сортировка: %1</translation>
    </message>
    <message>
        <source>Tasks and answers</source>
        <translation>Задания и ответы</translation>
    </message>
    <message>
        <source>Handed in: %1. Course version: %2. Files merged: %3.</source>
        <translation>Сдано: %1. Версия курса: %2. Объединено файлов: %3.</translation>
    </message>
    <message>
        <source>Attempts counted: %1</source>
        <translation>Учтено попыток: %1</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>Не сдано</translation>
    </message>
    <message>
        <source>Answers to deleted questions</source>
        <translation>Ответы на удалённые вопросы</translation>
    </message>
    <message>
        <source>Deleted question</source>
        <translation>Удалённый вопрос</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>Оценить заново</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>Ещё %n предупреждение.</numerusform>
            <numerusform>Ещё %n предупреждения.</numerusform>
            <numerusform>Ещё %n предупреждений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a named spot in a model</comment>
        <translation>Пустышка</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>of a navmesh</comment>
        <translation>Плитки</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 м</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 с</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a receptionist</source>
        <translation>Добавить администратора</translation>
    </message>
    <message>
        <source>Students take tasks from a receptionist, and the campus has none yet.</source>
        <translation>Студенты получают задания у администратора, а в кампусе его пока нет.</translation>
    </message>
    <message>
        <source>Hidden while editing. Shift+H shows everything again.</source>
        <translation>Скрыто на время правки. Shift+H снова покажет всё.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Без ограничений</translation>
    </message>
    <message>
        <source>Answer “%1”</source>
        <translation>Выполнить «%1»</translation>
    </message>
    <message>
        <source>Resume a task that you put aside</source>
        <translation>Вернитесь к отложенному заданию</translation>
    </message>
    <message>
        <source>All tasks are finished. Save your results, and give the file to your teacher.</source>
        <translation>Все задания выполнены. Сохраните результаты и передайте файл преподавателю.</translation>
    </message>
    <message>
        <source>To hand in your work, press your name at the top right, save your results, and give the file to your teacher. F1 opens the manual.</source>
        <translation>Чтобы сдать работу, нажмите на своё имя справа вверху, сохраните результаты и передайте файл преподавателю. F1 открывает руководство.</translation>
    </message>
    <message>
        <source>Questions changed</source>
        <translation>Вопросы изменились</translation>
    </message>
    <message>
        <source>These files belong to another project. Import or attach them here too:</source>
        <translation>Эти файлы относятся к другому проекту. Импортируйте или прикрепите их и здесь:</translation>
    </message>
    <message>
        <source>Out of %1. A number here overrides the automatic mark.</source>
        <translation>Из %1. Число здесь заменяет автооценку.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln треугольник</numerusform>
            <numerusform>%Ln треугольника</numerusform>
            <numerusform>%Ln треугольников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n animation clip(s)</source>
        <translation>
            <numerusform>%n анимация</numerusform>
            <numerusform>%n анимации</numerusform>
            <numerusform>%n анимаций</numerusform>
        </translation>
    </message>
    <message>
        <source>This is scenery. For students to open it:</source>
        <translation>Это декорация. Чтобы студенты могли её открыть:</translation>
    </message>
    <message>
        <source>Use it as a bookshelf</source>
        <translation>Сделать книжным шкафом</translation>
    </message>
    <message>
        <source>Use it as a practice table</source>
        <translation>Сделать учебным столом</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Изменить «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Re-import %n changed</source>
        <translation>
            <numerusform>Обновить %n изменённую</numerusform>
            <numerusform>Обновить %n изменённые</numerusform>
            <numerusform>Обновить %n изменённых</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to walk on yet. Choose Room in the toolbar.</source>
        <translation>Ходить пока не по чему. Выберите «Комната» на панели инструментов.</translation>
    </message>
    <message>
        <source>A sound plays</source>
        <translation>Проигрывается звук</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>пути нет</translation>
    </message>
    <message>
        <source>searching</source>
        <translation>идёт поиск</translation>
    </message>
    <message>
        <source>found</source>
        <translation>найден</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>не найден</translation>
    </message>
    <message>
        <source>The encoding %1 is a guess. If letters look wrong, save the file as UTF-8.</source>
        <translation>Кодировка %1 определена предположительно. Если буквы выглядят неправильно, сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>It is not signed with this course&apos;s key. If it is your teacher&apos;s, ask them for the file.</source>
        <translation>Он не подписан ключом этого курса. Если он от вашего преподавателя, попросите у него файл.</translation>
    </message>
    <message>
        <source>The course has been changed since it was signed. Get a new copy from your teacher.</source>
        <translation>Курс изменён после подписания. Возьмите новую копию у преподавателя.</translation>
    </message>
    <message>
        <source>That is not the password of this file.</source>
        <translation>Это не пароль этого файла.</translation>
    </message>
    <message>
        <source>Choose a password, or tick that nobody else uses this account.</source>
        <translation>Придумайте пароль или отметьте, что этой учётной записью больше никто не пользуется.</translation>
    </message>
    <message>
        <source>Another profile here has this name and this student id, so this one needs a password.</source>
        <translation>Здесь уже есть профиль с таким именем и номером, поэтому этому нужен пароль.</translation>
    </message>
    <message>
        <source>This student id is used here under another name. Check both.</source>
        <translation>Этот номер студента используется здесь под другим именем. Проверьте и то и другое.</translation>
    </message>
    <message>
        <source>That is not the recovery code of this student id.</source>
        <translation>Это не код восстановления для этого номера студента.</translation>
    </message>
    <message>
        <source>Another profile here has this name and this student id.</source>
        <translation>Здесь уже есть профиль с таким именем и номером студента.</translation>
    </message>
    <message>
        <source>It is encrypted, and the profile&apos;s password is missing.</source>
        <translation>Он зашифрован, а сведения о пароле профиля утрачены.</translation>
    </message>
    <message>
        <source>“Give or take” is an amount, or a share of the value such as 2%.</source>
        <translation>«Допуск» — это величина или доля от значения, например 2%.</translation>
    </message>
    <message>
        <source>Wildcard</source>
        <translation>Подстановочный знак</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Shown beside the box. Students may type it or leave it out.</source>
        <translation>Показывается рядом с полем. Студент может ввести её или опустить.</translation>
    </message>
    <message>
        <source>Assessed</source>
        <translation>На оценку</translation>
    </message>
    <message>
        <source>The answer keys stay with you. Students see no marks; the Gradebook marks.</source>
        <translation>Ключи остаются у вас. Студенты не видят баллов; проверяет журнал оценок.</translation>
    </message>
    <message>
        <source>The key %1 is unknown. It is kept, but has no effect.</source>
        <translation>Ключ %1 неизвестен. Он сохраняется, но ни на что не влияет.</translation>
    </message>
    <message>
        <source>The project&apos;s folder has been moved, renamed or deleted.</source>
        <translation>Папка проекта перемещена, переименована или удалена.</translation>
    </message>
    <message>
        <source>data as Quadrangle writes it</source>
        <translation>данные в том виде, в каком их записывает Quadrangle</translation>
    </message>
    <message>
        <source>It rises by itself whenever you export changed content.</source>
        <translation>Повышается сама при каждом экспорте изменённого содержимого.</translation>
    </message>
    <message>
        <source>Treats every exercise as assessed, and keeps this export apart from the practice course.</source>
        <translation>Считает все упражнения заданиями на оценку и отделяет этот экспорт от тренировочного курса.</translation>
    </message>
    <message>
        <source>This cannot be read as a number. Type it like 2.5, 3/4 or 1.6 x 10^-19.</source>
        <translation>Это не читается как число. Введите, например, 2,5, 3/4 или 1,6 x 10^-19.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Прочитано как %1</translation>
    </message>
    <message>
        <source>This can be read in two ways. Which do you mean?</source>
        <translation>Это можно прочитать двояко. Что вы имеете в виду?</translation>
    </message>
    <message>
        <source>Your work is not saved</source>
        <translation>Ваша работа не сохранена</translation>
    </message>
    <message>
        <source>You are a guest, so what you have done will be gone when you leave.</source>
        <translation>Вы гость, поэтому после выхода всё сделанное пропадёт.</translation>
    </message>
    <message>
        <source>This computer could not store your latest work. Make room on its disk, or save your profile somewhere else.</source>
        <translation>Этот компьютер не смог сохранить вашу последнюю работу. Освободите место на диске или сохраните профиль в другом месте.</translation>
    </message>
    <message>
        <source>Sign in and keep it</source>
        <translation>Войти и сохранить</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Nobody else uses this computer account, so I need no password</source>
        <translation>Этой учётной записью компьютера больше никто не пользуется, пароль не нужен</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>As a guest, nothing is kept when you leave. Sign in to keep what you have done so far.</source>
        <translation>У гостя после выхода ничего не сохраняется. Войдите, чтобы сохранить сделанное.</translation>
    </message>
    <message>
        <source>Correct your name…</source>
        <translation>Исправить имя…</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Код восстановления</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>I have forgotten my password</source>
        <translation>Я не помню пароль</translation>
    </message>
    <message>
        <source>Start a separate profile with this id</source>
        <translation>Создать отдельный профиль с этим номером</translation>
    </message>
    <message>
        <source>Choose one, to keep your work private</source>
        <translation>Придумайте, чтобы защитить свою работу</translation>
    </message>
    <message>
        <source>You have done some work as a guest. Add it to your profile?</source>
        <translation>Вы кое-что сделали как гость. Добавить это в ваш профиль?</translation>
    </message>
    <message>
        <source>Type the password of this file, or its recovery code.</source>
        <translation>Введите пароль этого файла или его код восстановления.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Ваш код восстановления</translation>
    </message>
    <message>
        <source>Write this down, or take a photo. If you forget your password, only this code can open your work. Your teacher cannot.</source>
        <translation>Запишите или сфотографируйте его. Если вы забудете пароль, вашу работу откроет только этот код. Преподаватель этого не может.</translation>
    </message>
    <message>
        <source>I have written it down</source>
        <translation>Код записан</translation>
    </message>
    <message>
        <source>A newer version is on the web, but it is not signed with this course&apos;s key. Ask your teacher for the course file.</source>
        <translation>В сети есть более новая версия, но она не подписана ключом этого курса. Попросите файл курса у преподавателя.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Что изменилось</translation>
    </message>
    <message>
        <source>This is a course as students get it, without its answer keys. Use the project that it was exported from.</source>
        <translation>Это курс в том виде, в каком его получают студенты, без ключей. Используйте проект, из которого он экспортирован.</translation>
    </message>
    <message>
        <source>Earlier ones voided: %1.</source>
        <translation>Аннулировано прежних: %1.</translation>
    </message>
    <message>
        <source>Reading the store</source>
        <translation>Чтение хранилища</translation>
    </message>
    <message>
        <source>This id was also used by: %1. The results are kept apart until you say who is who.</source>
        <translation>Этот номер также использовали: %1. Результаты хранятся раздельно, пока вы не укажете, кто есть кто.</translation>
    </message>
    <message>
        <source>“%1” is assessed, but was handed in only as practice, which does not count.</source>
        <translation>«%1» идёт на оценку, но сдано только как тренировка, а она не засчитывается.</translation>
    </message>
    <message>
        <source>Waits for your marks</source>
        <translation>Ждёт вашей оценки</translation>
    </message>
    <message>
        <source>These marks belong to another course.</source>
        <translation>Эти оценки относятся к другому курсу.</translation>
    </message>
    <message>
        <source>This is not a Quadrangle course key.</source>
        <translation>Это не ключ курса Quadrangle.</translation>
    </message>
    <message>
        <source>Inside the project&apos;s folder it would travel with every copy. Choose another place.</source>
        <translation>В папке проекта он попадёт в каждую копию. Выберите другое место.</translation>
    </message>
    <message>
        <source>This computer does not have the course&apos;s key.</source>
        <translation>На этом компьютере нет ключа курса.</translation>
    </message>
    <message>
        <source>It belongs to another course, “%1”.</source>
        <translation>Он относится к другому курсу, «%1».</translation>
    </message>
    <message>
        <source>“%1” could be a whole number or a decimal. Write %2 for the one, or %3 for the other.</source>
        <translation>«%1» может быть целым числом или десятичной дробью. В первом случае напишите %2, во втором — %3.</translation>
    </message>
    <message>
        <source>The bars in “%1” could be text, or could part several answers. Write \| for a bar that is text, or give each answer its own line in the cell.</source>
        <translation>Вертикальные черты в «%1» могут быть текстом или разделять ответы. Черту в тексте пишите как \| или дайте каждому ответу свою строку в ячейке.</translation>
    </message>
    <message>
        <source>This row is taken as a total, and left out.</source>
        <translation>Эта строка принята за итоговую и пропущена.</translation>
    </message>
    <message>
        <source>The question has two units, “%1” and “%2”. Use one.</source>
        <translation>В вопросе две единицы измерения: «%1» и «%2». Оставьте одну.</translation>
    </message>
    <message>
        <source>The tolerance “%1” could be percentage points or a share of the answer. Write it in points, without the % sign.</source>
        <translation>Допуск «%1» может означать процентные пункты или долю ответа. Укажите его в пунктах, без знака %.</translation>
    </message>
    <message>
        <source>The braces seem to belong to a formula. Write \{ and \} for braces that are text.</source>
        <translation>Похоже, фигурные скобки относятся к формуле. Скобки в тексте пишите как \{ и \}.</translation>
    </message>
    <message>
        <source>In Moodle an earlier answer hides a later, more exact one. Here the exact one counts.</source>
        <translation>В Moodle более ранний ответ перекрывает следующий, более точный. Здесь засчитывается точный.</translation>
    </message>
    <message>
        <source>The star in “%1” stands for any characters, as in Moodle. Write \* for a star.</source>
        <translation>Звёздочка в «%1» означает любые символы, как в Moodle. Саму звёздочку пишите как \*.</translation>
    </message>
    <message>
        <source>“%1” could be one answer or several. Write \= for an equals sign that is text.</source>
        <translation>«%1» может быть одним ответом или несколькими. Знак равенства в тексте пишите как \=.</translation>
    </message>
    <message>
        <source>Question %1, “%2”: %3</source>
        <translation>Вопрос %1, «%2»: %3</translation>
    </message>
    <message>
        <source>Moodle has a fixed list of weights, so the nearest is used: %1.</source>
        <translation>В Moodle список весов фиксирован, поэтому взят ближайший: %1.</translation>
    </message>
    <message>
        <source>Moodle will give “%1” the marks of “%2”. Turn on “Case sensitivity” for this question in Moodle.</source>
        <translation>Moodle оценит «%1» так же, как «%2». Включите для этого вопроса в Moodle «Чувствительность к регистру».</translation>
    </message>
    <message>
        <source>GIFT cannot hold the arrow in “%1”, so Moodle will also accept other characters between - and &gt;.</source>
        <translation>GIFT не может хранить стрелку в «%1», поэтому Moodle примет и другие символы между - и &gt;.</translation>
    </message>
    <message>
        <source>No option earns all the points.</source>
        <translation>Ни один вариант не даёт всех баллов.</translation>
    </message>
    <message>
        <source>Moodle gives points for only one of true and false.</source>
        <translation>Moodle даёт баллы только за один из ответов «верно» и «неверно».</translation>
    </message>
    <message>
        <source>An answer with less credit overrules part of a later one, which only Moodle&apos;s order of answers can do. Write answers that do not overlap.</source>
        <translation>Ответ с меньшей долей баллов отменяет часть следующего, а это возможно только за счёт порядка ответов в Moodle. Напишите ответы, которые не пересекаются.</translation>
    </message>
    <message>
        <source>%1 Moodle gets it as an open question.</source>
        <translation>%1 В Moodle он станет открытым вопросом.</translation>
    </message>
    <message>
        <source>GIFT has no points, so Moodle will give 1. Set them to %1 in Moodle.</source>
        <translation>GIFT не хранит баллы, поэтому Moodle поставит 1. Укажите в Moodle %1.</translation>
    </message>
    <message>
        <source>GIFT has no units. Add the unit “%1” in Moodle.</source>
        <translation>GIFT не хранит единицы измерения. Добавьте единицу «%1» в Moodle.</translation>
    </message>
    <message>
        <source>The answer “%1” could mean “%2” or “%3”. Write the right option&apos;s label and text, like “B. Rome”.</source>
        <translation>Ответ «%1» может означать «%2» или «%3». Напишите метку и текст верного варианта, например «B. Рим».</translation>
    </message>
    <message>
        <source>The options are numbered from 1, but some answers are 0. Number both in the same way.</source>
        <translation>Варианты нумеруются с 1, но среди ответов есть 0. Пронумеруйте их одинаково.</translation>
    </message>
    <message>
        <source>Two options have the label “%1”.</source>
        <translation>У двух вариантов одна метка «%1».</translation>
    </message>
    <message>
        <source>The answer “%1” could mean true or false, or be text to type. Write “true-false” or “short” in a column headed “Type”.</source>
        <translation>Ответ «%1» может означать «верно» или «неверно», а может быть текстом для ввода. Напишите «true-false» или «short» в столбце «Тип».</translation>
    </message>
    <message>
        <source>This is version %1 of the course.</source>
        <translation>Это версия курса %1.</translation>
    </message>
    <message>
        <source>You asked for version %1, but version %2 has been exported. Players offer an update only if its version is higher.</source>
        <translation>Вы указали версию %1, но уже экспортирована версия %2. Проигрыватель предлагает обновление, только если его версия выше.</translation>
    </message>
    <message>
        <source>The key that signed the last export is not on this computer, so this one has another. Give students this export itself; they keep their progress, and later updates reach them again.</source>
        <translation>Ключа, которым подписан прошлый экспорт, на этом компьютере нет, поэтому этот подписан другим. Передайте студентам сам этот экспорт: их прогресс сохранится, и следующие обновления снова будут приходить.</translation>
    </message>
    <message>
        <source>Practice or assessed</source>
        <translation>Тренировка или на оценку</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Practice shows students their marks at once; assessed keys stay with you, and the Gradebook marks.</source>
        <translation>В тренировке студенты сразу видят баллы; ключи заданий на оценку остаются у вас, а проверяет журнал оценок.</translation>
    </message>
    <message>
        <source>Assessed: the answer keys stay with you</source>
        <translation>На оценку: ключи остаются у вас</translation>
    </message>
    <message>
        <source>Practice: students see their marks at once</source>
        <translation>Тренировка: студенты сразу видят баллы</translation>
    </message>
    <message>
        <source>%1 (assessed)</source>
        <translation>%1 (на оценку)</translation>
    </message>
    <message numerus="yes">
        <source>The file is saved, but %n question(s) will differ in Moodle.</source>
        <translation>
            <numerusform>Файл сохранён, но %n вопрос в Moodle будет отличаться.</numerusform>
            <numerusform>Файл сохранён, но %n вопроса в Moodle будут отличаться.</numerusform>
            <numerusform>Файл сохранён, но %n вопросов в Moodle будут отличаться.</numerusform>
        </translation>
    </message>
    <message>
        <source>Signing keys (*.qkey)</source>
        <translation>Ключи подписи (*.qkey)</translation>
    </message>
    <message>
        <source>Signing key</source>
        <translation>Ключ подписи</translation>
    </message>
    <message>
        <source>The key is saved. Whoever has this file can send updates to your students, so give it only to a co-teacher.</source>
        <translation>Ключ сохранён. Владелец этого файла может рассылать обновления вашим студентам, поэтому передавайте его только коллеге по курсу.</translation>
    </message>
    <message>
        <source>Save the signing key…</source>
        <translation>Сохранить ключ подписи…</translation>
    </message>
    <message>
        <source>Take in a signing key…</source>
        <translation>Добавить ключ подписи…</translation>
    </message>
    <message>
        <source>Your exports of this course are now signed with that key.</source>
        <translation>Теперь ваши экспорты этого курса подписываются этим ключом.</translation>
    </message>
    <message>
        <source>New course from this one…</source>
        <translation>Новый курс на основе этого…</translation>
    </message>
    <message>
        <source>Changed content gets the next version by itself. Players that find it at the update address offer it to students.</source>
        <translation>Изменённое содержимое само получает следующую версию. Найдя её по адресу обновлений, проигрыватель предложит её студентам.</translation>
    </message>
    <message>
        <source>Optional. Students see it when they are offered this update.</source>
        <translation>Необязательно. Студенты увидят это в предложении обновиться.</translation>
    </message>
    <message>
        <source>This project is a copy of another. Is it a new course, in which students start afresh? Or is it the same course, whose students keep their progress and get this as an update?</source>
        <translation>Этот проект — копия другого. Это новый курс, который студенты начнут с нуля? Или тот же курс, студенты которого сохранят прогресс и получат это как обновление?</translation>
    </message>
    <message>
        <source>A new course</source>
        <translation>Новый курс</translation>
    </message>
    <message>
        <source>The same course</source>
        <translation>Тот же курс</translation>
    </message>
    <message>
        <source>The key that signed this course is not on this computer. Without it, players will not accept this export as an update, and you must give students the export itself. They keep their progress.</source>
        <translation>Ключа, которым подписан этот курс, на этом компьютере нет. Без него проигрыватели не примут этот экспорт как обновление, и вам придётся передать студентам сам экспорт. Их прогресс сохранится.</translation>
    </message>
    <message>
        <source>Export with a new key</source>
        <translation>Экспортировать с новым ключом</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Type %2 or %3.</source>
        <translation>«%1» можно прочитать двояко. Введите %2 или %3.</translation>
    </message>
    <message>
        <source>Type the value first. A share of 0 is 0.</source>
        <translation>Сначала введите значение. Доля от 0 равна 0.</translation>
    </message>
    <message>
        <source>Any other number</source>
        <translation>Любое другое число</translation>
    </message>
    <message>
        <source>A star in this answer stands for any characters</source>
        <translation>Звёздочка в этом ответе заменяет любые символы</translation>
    </message>
    <message>
        <source>%1 (meant as %2)</source>
        <translation>%1 (имелось в виду %2)</translation>
    </message>
    <message>
        <source>It means the same: mark it so for everyone</source>
        <translation>Смысл тот же: засчитать так всем</translation>
    </message>
    <message>
        <source>Compare the wordings, and give the points.</source>
        <translation>Сравните формулировки и поставьте баллы.</translation>
    </message>
    <message>
        <source>This number can be read in two ways, which earn different points.</source>
        <translation>Это число читается двояко, и баллы за эти прочтения разные.</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>Ваши оценки</translation>
    </message>
    <message>
        <source>Save a copy of your marks…</source>
        <translation>Сохранить копию оценок…</translation>
    </message>
    <message>
        <source>Take in marks…</source>
        <translation>Добавить оценки…</translation>
    </message>
    <message>
        <source>Marks (*.qmarks)</source>
        <translation>Оценки (*.qmarks)</translation>
    </message>
    <message>
        <source>The marks have been added.</source>
        <translation>Оценки добавлены.</translation>
    </message>
    <message>
        <source>Correct the id or name…</source>
        <translation>Исправить номер или имя…</translation>
    </message>
    <message>
        <source>These are one student</source>
        <translation>Это один студент</translation>
    </message>
    <message>
        <source>The student&apos;s files stay as they are. Results with the same id and name are merged.</source>
        <translation>Файлы студента не меняются. Результаты с одинаковыми номером и именем объединяются.</translation>
    </message>
    <message>
        <source>As the student saw it</source>
        <translation>Как видел студент</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Как сейчас</translation>
    </message>
    <message>
        <source>An older player made this result, and kept only the words of the answer.</source>
        <translation>Этот результат создан старым проигрывателем, который сохранил только слова ответа.</translation>
    </message>
    <message>
        <source>New course from this one</source>
        <translation>Новый курс на основе этого</translation>
    </message>
    <message>
        <source>The copy is a course of its own, such as for next year&apos;s class. Students start afresh in it, and it has no marks and no update address.</source>
        <translation>Копия станет отдельным курсом, например для следующего года. Студенты начнут его с нуля; в нём нет ни оценок, ни адреса обновлений.</translation>
    </message>
    <message>
        <source>This is another project.</source>
        <translation>Это другой проект.</translation>
    </message>
    <message>
        <source>Your changes are still here. A copy saved elsewhere would lack the project&apos;s videos, PDFs and models.</source>
        <translation>Ваши изменения не потеряны. В копии, сохранённой в другом месте, не будет видео, PDF и моделей проекта.</translation>
    </message>
    <message>
        <source>Find the project…</source>
        <translation>Найти проект…</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>Произошла непредвиденная ошибка: %1</translation>
    </message>
    <message>
        <source>Something unexpected went wrong.</source>
        <translation>Произошла непредвиденная ошибка.</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>неизвестный кодек</translation>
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
        <translation>Если что-то не работает, введите %1 в терминале в этой папке: команда назовёт причину. В CREDITS.txt указаны авторы файлов курса, а в папке licences — условия использования программ.</translation>
    </message>
    <message>
        <source>Install a Quadrangle that includes it, or make that folder on Linux with “quadrangle player”.</source>
        <translation>Установите Quadrangle, в который он входит, или создайте эту папку в Linux командой «quadrangle player».</translation>
    </message>
    <message>
        <source>The player for %1 in %2 belongs to another version of Quadrangle.</source>
        <translation>Проигрыватель для %1 в %2 относится к другой версии Quadrangle.</translation>
    </message>
    <message>
        <source>This copy of Quadrangle has no player for %1. It would be in %2.</source>
        <translation>В этой копии Quadrangle нет проигрывателя для %1. Он должен находиться в %2.</translation>
    </message>
    <message>
        <source>If this is a zip file, right-click it and choose Extract All. Then double-click play.exe in the new folder. Nothing is installed, and the folder may be on a USB stick. You need 64-bit Windows 10 or 11.</source>
        <translation>Если это zip-файл, щёлкните его правой кнопкой и выберите «Извлечь все». Затем дважды щёлкните play.exe в новой папке. Ничего устанавливать не нужно, папка может быть и на флешке. Нужна 64-разрядная Windows 10 или 11.</translation>
    </message>
    <message>
        <source>The first time, Windows may say “Windows protected your PC”, because it does not know the program. If you got this course from your teacher, choose “More info” and then “Run anyway”.</source>
        <translation>В первый раз Windows может сообщить «Система Windows защитила ваш компьютер», потому что программа ей незнакома. Если вы получили курс от преподавателя, нажмите «Подробнее», а затем «Выполнить в любом случае».</translation>
    </message>
    <message>
        <source>Install a Quadrangle that includes it, or build it with “./run windows player”.</source>
        <translation>Установите Quadrangle, в который он входит, или соберите его командой «./run windows player».</translation>
    </message>
    <message>
        <source>Archive with a player</source>
        <translation>Архив с проигрывателем</translation>
    </message>
    <message>
        <source>Students use</source>
        <translation>У студентов</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 для %2</translation>
    </message>
    <message>
        <source>Students start it with “%1”; they need to install nothing.</source>
        <translation>Студенты запускают его файлом «%1»; устанавливать ничего не нужно.</translation>
    </message>
    <message>
        <source>One %1 file, which students unpack and start with “%2”.</source>
        <translation>Один файл %1: студенты распаковывают его и запускают «%2».</translation>
    </message>
    <message>
        <source>People keep this far from walls. A door needs twice this.</source>
        <translation>На таком расстоянии люди держатся от стен. Дверь должна быть вдвое шире.</translation>
    </message>
    <message>
        <source>Floors are looked for in columns this wide. Walls and edges are measured exactly, whatever the size.</source>
        <translation>Пол ищется в столбцах такой ширины. Стены и края измеряются точно при любом размере.</translation>
    </message>
    <message>
        <source>How much floor a straightened edge may give up, where there is room. It never moves into a wall.</source>
        <translation>Сколько пола может уступить выпрямленный край там, где есть место. В стену он никогда не сдвигается.</translation>
    </message>
    <message>
        <source>“%1”, centred at %2, surrounds everything else. It is taken for the sky and left out.</source>
        <translation>«%1» с центром в %2 окружает всё остальное. Этот объект принят за небо и не учитывается.</translation>
    </message>
    <message>
        <source>Part of “%1” faces down, at %2. It is taken for floor that was turned over by mistake.</source>
        <translation>Часть объекта «%1» в точке %2 обращена вниз. Она принята за пол, перевёрнутый по ошибке.</translation>
    </message>
    <message>
        <source>“%1” has specks that float in the air, such as at %2. They are ignored.</source>
        <translation>В объекте «%1» есть висящие в воздухе соринки, например в точке %2. Они не учитываются.</translation>
    </message>
    <message>
        <source>“%1” has gaps too small to fall into, such as at %2. They are closed.</source>
        <translation>В объекте «%1» есть щели, в которые нельзя провалиться, например в точке %2. Они закрыты.</translation>
    </message>
    <message>
        <source>every floor is blocked, or has less than %1 m of headroom. %2</source>
        <translation>весь пол перекрыт, или над ним меньше %1 м свободной высоты. %2</translation>
    </message>
    <message>
        <source>too narrow: a gap must be wider than %1 m</source>
        <translation>слишком узко: проход должен быть шире %1 м</translation>
    </message>
    <message>
        <source>The scene covers more than the limit of %1 km². Check the units of its largest model.</source>
        <translation>Площадь сцены превышает предел (%1 км²). Проверьте единицы измерения самой большой модели.</translation>
    </message>
    <message>
        <source>“%1” lies %2 km from the origin. Move it closer, or check the model&apos;s units.</source>
        <translation>«%1» находится в %2 км от начала координат. Передвиньте объект ближе или проверьте единицы измерения модели.</translation>
    </message>
    <message>
        <source>“%1” measures %2 × %3 km, which is more than any campus. Check the model&apos;s units.</source>
        <translation>Размер объекта «%1» — %2 × %3 км, это больше любого кампуса. Проверьте единицы измерения модели.</translation>
    </message>
    <message>
        <source>A tile has too much detail to mesh. Use a smaller tile size.</source>
        <translation>В одной из плиток слишком много деталей. Уменьшите размер плитки.</translation>
    </message>
    <message>
        <source>H.264 larger than 4096 × 2304</source>
        <translation>H.264 крупнее 4096 × 2304</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Интерьер</translation>
    </message>
    <message>
        <source>The scene that its door leads to.</source>
        <translation>Сцена, в которую ведёт его дверь.</translation>
    </message>
    <message>
        <source>Corridors made from its studios</source>
        <translation>Коридоры, созданные по его студиям</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Нижний этаж</translation>
    </message>
    <message>
        <source>Basement</source>
        <translation>Подвал</translation>
    </message>
    <message>
        <source>Basement %1</source>
        <translation>Подвал %1</translation>
    </message>
    <message>
        <source>Room number</source>
        <translation>Номер комнаты</translation>
    </message>
    <message>
        <source>Students can search for it, and for the room&apos;s name.</source>
        <translation>Студенты могут искать по нему и по названию комнаты.</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Коридор</translation>
    </message>
    <message>
        <source>Students pass through it, and do not search for it.</source>
        <translation>Студенты проходят через него, но не ищут его.</translation>
    </message>
    <message>
        <source>A ramp rises by at most 1 in 12, so wheelchairs can take it.</source>
        <translation>Уклон пандуса не больше 1:12, поэтому он подходит для колясок.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>With 0, it reaches the next storey.</source>
        <translation>При 0 ведёт на следующий этаж.</translation>
    </message>
    <message>
        <source>To the next storey</source>
        <translation>До следующего этажа</translation>
    </message>
    <message>
        <source>Flights</source>
        <translation>Марши</translation>
    </message>
    <message>
        <source>As few as fit</source>
        <translation>Как можно меньше</translation>
    </message>
    <message>
        <source>0 is the ground floor, and basements count down from -1.</source>
        <translation>0 — нижний этаж, подвалы считаются от -1 вниз.</translation>
    </message>
    <message>
        <source>Lowest storey</source>
        <translation>Самый нижний этаж</translation>
    </message>
    <message>
        <source>Highest storey</source>
        <translation>Самый верхний этаж</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Plan to trace</source>
        <translation>План для обводки</translation>
    </message>
    <message>
        <source>Without one, it is named after its number.</source>
        <translation>Без него этаж называется по номеру.</translation>
    </message>
    <message>
        <source>From this floor to the next. Stairs and lifts adapt to it.</source>
        <translation>От этого пола до следующего. Лестницы и лифты подстраиваются.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Плоская</translation>
    </message>
    <message>
        <source>Hipped</source>
        <translation>Вальмовая</translation>
    </message>
    <message>
        <source>Gabled</source>
        <translation>Двускатная</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Шатровая</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Купол</translation>
    </message>
    <message>
        <source>Flat, with no rim</source>
        <translation>Плоская, без парапета</translation>
    </message>
    <message>
        <source>Storey height</source>
        <translation>Высота этажа</translation>
    </message>
    <message>
        <source>Open below</source>
        <translation>Просвет снизу</translation>
    </message>
    <message>
        <source>For a part over a passage, or a roof on posts.</source>
        <translation>Для части над проходом или навеса на столбах.</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Крыша</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Цвет стен</translation>
    </message>
    <message>
        <source>Roof colour</source>
        <translation>Цвет крыши</translation>
    </message>
    <message>
        <source>The scene that its entrances lead to.</source>
        <translation>Сцена, в которую ведут его входы.</translation>
    </message>
    <message>
        <source>Entrances</source>
        <translation>Входы</translation>
    </message>
    <message>
        <source>Choose Door in the toolbar, then click a wall.</source>
        <translation>Выберите «Дверь» на панели и щёлкните по стене.</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>Дорожка</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Ручей</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Забор</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Живая изгородь</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Для всех</translation>
    </message>
    <message>
        <source>Not for wheelchairs</source>
        <translation>Не для колясок</translation>
    </message>
    <message>
        <source>Private: nobody</source>
        <translation>Частная: ни для кого</translation>
    </message>
    <message>
        <source>Path, road or fence</source>
        <translation>Дорожка, дорога или забор</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Открыта</translation>
    </message>
    <message>
        <source>Bridge railings</source>
        <translation>Перила моста</translation>
    </message>
    <message>
        <source>Mainland</source>
        <translation>Материк</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>Газон</translation>
    </message>
    <message>
        <source>Woodland</source>
        <translation>Лес</translation>
    </message>
    <message>
        <source>Car park</source>
        <translation>Парковка</translation>
    </message>
    <message>
        <source>Sports pitch</source>
        <translation>Спортивная площадка</translation>
    </message>
    <message>
        <source>Running track</source>
        <translation>Беговая дорожка</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Участок</translation>
    </message>
    <message>
        <source>No wall</source>
        <translation>Без стены</translation>
    </message>
    <message>
        <source>Can pass</source>
        <translation>Проходят</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Не подтверждено</translation>
    </message>
    <message>
        <source>Cannot pass</source>
        <translation>Не проходят</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Ведёт в</translation>
    </message>
    <message>
        <source>The scene that students enter through this door.</source>
        <translation>Сцена, в которую студенты попадают через эту дверь.</translation>
    </message>
    <message>
        <source>The next room</source>
        <translation>Соседняя комната</translation>
    </message>
    <message>
        <source>Wheelchairs</source>
        <translation>Коляски</translation>
    </message>
    <message>
        <source>Such as “Main entrance”. Students can search for it.</source>
        <translation>Например, «Главный вход». Студенты могут его искать.</translation>
    </message>
    <message>
        <source>Nobody has confirmed that a wheelchair can pass everywhere on this way.</source>
        <translation>Никто не подтвердил, что на коляске можно проехать весь этот путь.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Перейти туда</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Как пройти</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>Показать путь</translation>
    </message>
    <message>
        <source>A name or a room number</source>
        <translation>Название или номер комнаты</translation>
    </message>
    <message>
        <source>Search for a place</source>
        <translation>Поиск места</translation>
    </message>
    <message>
        <source>No place was found.</source>
        <translation>Место не найдено.</translation>
    </message>
    <message>
        <source>Type a name to find the others.</source>
        <translation>Введите название, чтобы найти остальные.</translation>
    </message>
    <message>
        <source>Avoid stairs</source>
        <translation>Без лестниц</translation>
    </message>
    <message>
        <source>Map data</source>
        <translation>Данные карты</translation>
    </message>
    <message>
        <source>Walk about</source>
        <translation>Прогуляться</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Сразу туда</translation>
    </message>
    <message>
        <source>You have reached “%1”.</source>
        <translation>Вы на месте: «%1».</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>На улице</translation>
    </message>
    <message>
        <source>There is no way to “%1” without stairs.</source>
        <translation>До места «%1» нельзя добраться без лестниц.</translation>
    </message>
    <message>
        <source>Take the lift to “%1”.</source>
        <translation>Поезжайте на лифте: «%1».</translation>
    </message>
    <message>
        <source>Take the lift up.</source>
        <translation>Поднимитесь на лифте.</translation>
    </message>
    <message>
        <source>Take the lift down.</source>
        <translation>Спуститесь на лифте.</translation>
    </message>
    <message>
        <source>Take the ramp to “%1”.</source>
        <translation>Идите по пандусу: «%1».</translation>
    </message>
    <message>
        <source>Go up the ramp.</source>
        <translation>Поднимитесь по пандусу.</translation>
    </message>
    <message>
        <source>Go down the ramp.</source>
        <translation>Спуститесь по пандусу.</translation>
    </message>
    <message>
        <source>Take the steps.</source>
        <translation>Пройдите по ступеням.</translation>
    </message>
    <message>
        <source>Take the stairs to “%1”.</source>
        <translation>Идите по лестнице: «%1».</translation>
    </message>
    <message>
        <source>Go up the steps.</source>
        <translation>Поднимитесь по ступеням.</translation>
    </message>
    <message>
        <source>Go down the steps.</source>
        <translation>Спуститесь по ступеням.</translation>
    </message>
    <message>
        <source>Turn round and go %1.</source>
        <translation>Развернитесь и пройдите %1.</translation>
    </message>
    <message>
        <source>Turn left and follow “%1” for %2.</source>
        <translation>Поверните налево и пройдите %2 по пути «%1».</translation>
    </message>
    <message>
        <source>Turn right and follow “%1” for %2.</source>
        <translation>Поверните направо и пройдите %2 по пути «%1».</translation>
    </message>
    <message>
        <source>Follow “%1” for %2.</source>
        <translation>Пройдите %2 по пути «%1».</translation>
    </message>
    <message>
        <source>Go straight on for %1.</source>
        <translation>Пройдите прямо %1.</translation>
    </message>
    <message>
        <source>Turn left and go %1.</source>
        <translation>Поверните налево и пройдите %1.</translation>
    </message>
    <message>
        <source>Turn right and go %1.</source>
        <translation>Поверните направо и пройдите %1.</translation>
    </message>
    <message>
        <source>Go outside.</source>
        <translation>Выйдите на улицу.</translation>
    </message>
    <message>
        <source>Go out into the corridor.</source>
        <translation>Выйдите в коридор.</translation>
    </message>
    <message>
        <source>Go into “%1”.</source>
        <translation>Войдите в «%1».</translation>
    </message>
    <message>
        <source>Go into “%1” by “%2”.</source>
        <translation>Войдите в «%1» через «%2».</translation>
    </message>
    <message>
        <source>%1, about %2 min</source>
        <translation>%1, около %2 мин</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Вход</translation>
    </message>
    <message>
        <source>Study place</source>
        <translation>Место для занятий</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>It has no door.</source>
        <translation>Там нет двери.</translation>
    </message>
    <message>
        <source>Its door is marked as one that wheelchairs cannot pass.</source>
        <translation>Дверь отмечена как непроходимая для колясок.</translation>
    </message>
    <message>
        <source>Its door is %L1 m wide, and must be %L2 m.</source>
        <translation>Ширина двери %L1 м, а нужно %L2 м.</translation>
    </message>
    <message>
        <source>No door leads to it. Choose it under “Leads to” for a door of the building.</source>
        <translation>Туда не ведёт ни одна дверь. Выберите эту сцену в поле «Ведёт в» у одной из дверей здания.</translation>
    </message>
    <message>
        <source>No stairs, ramp or lift lead to “%1”.</source>
        <translation>На «%1» не ведёт ни лестница, ни пандус, ни лифт.</translation>
    </message>
    <message>
        <source>No lift or ramp leads to “%1”.</source>
        <translation>На «%1» не ведёт ни лифт, ни пандус.</translation>
    </message>
    <message>
        <source>Its door is too narrow, or marked as one that wheelchairs cannot pass.</source>
        <translation>Дверь слишком узкая или отмечена как непроходимая для колясок.</translation>
    </message>
    <message>
        <source>The door that leads to it cannot be reached.</source>
        <translation>Нельзя дойти до двери, которая туда ведёт.</translation>
    </message>
    <message>
        <source>“%1” has no entrance, so students cannot walk in.</source>
        <translation>У «%1» нет входа, поэтому студенты не могут войти.</translation>
    </message>
    <message>
        <source>The bake of “%1” is stale: the scene has changed since.</source>
        <translation>Навигационная сетка «%1» устарела: сцена изменилась.</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Холл</translation>
    </message>
    <message>
        <source>Main entrance</source>
        <translation>Главный вход</translation>
    </message>
    <message>
        <source>It runs underground, and the ground is flat.</source>
        <translation>Проходит под землёй, а земля здесь плоская.</translation>
    </message>
    <message>
        <source>A coastline is not imported. Draw the sea with Water.</source>
        <translation>Береговая линия не импортируется. Нарисуйте море инструментом «Вода».</translation>
    </message>
    <message>
        <source>Arrival point</source>
        <translation>Точка прибытия</translation>
    </message>
    <message>
        <source>It lies in no building.</source>
        <translation>Не находится ни в одном здании.</translation>
    </message>
    <message>
        <source>Raising the buildings</source>
        <translation>Возводятся здания</translation>
    </message>
    <message>
        <source>The file has no buildings and no paths in this area.</source>
        <translation>В этой области файла нет ни зданий, ни дорожек.</translation>
    </message>
    <message>
        <source>Planting the trees</source>
        <translation>Высаживаются деревья</translation>
    </message>
    <message>
        <source>Its level, “%1”, is no whole storey.</source>
        <translation>Уровень «%1» не является целым этажом.</translation>
    </message>
    <message>
        <source>Of its levels, “%1”, only whole storeys are taken.</source>
        <translation>Из уровней «%1» взяты только целые этажи.</translation>
    </message>
    <message>
        <source>Toilets</source>
        <translation>Туалеты</translation>
    </message>
    <message>
        <source>The stairwell is too small for flights to be fitted into it.</source>
        <translation>Лестничная клетка слишком мала для маршей.</translation>
    </message>
    <message>
        <source>Nothing else is mapped in its building that students could enter.</source>
        <translation>В этом здании не нанесено ничего, куда могли бы войти студенты.</translation>
    </message>
    <message>
        <source>Added: %1. Updated: %2. Removed: %3. Kept as you left them: %4.</source>
        <translation>Добавлено: %1. Обновлено: %2. Удалено: %3. Оставлено с вашими правками: %4.</translation>
    </message>
    <message>
        <source>Reading the map</source>
        <translation>Чтение карты</translation>
    </message>
    <message>
        <source>The area holds more than %L1 points. Choose a smaller one.</source>
        <translation>В области больше %L1 точек. Выберите область поменьше.</translation>
    </message>
    <message>
        <source>The file lacks some of its points, so a part of it is missing.</source>
        <translation>В файле нет некоторых точек, поэтому часть объекта отсутствует.</translation>
    </message>
    <message>
        <source>The file lacks some of its points.</source>
        <translation>В файле нет некоторых точек объекта.</translation>
    </message>
    <message>
        <source>Its outline is not closed.</source>
        <translation>Контур не замкнут.</translation>
    </message>
    <message>
        <source>Its outline crosses itself.</source>
        <translation>Контур пересекает сам себя.</translation>
    </message>
    <message>
        <source>The file lacks a part of its outline.</source>
        <translation>В файле нет части контура.</translation>
    </message>
    <message>
        <source>Its outline is broken, or the file lacks some of its points.</source>
        <translation>Контур разорван, или в файле нет некоторых его точек.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1). Download it again.</source>
        <translation>Файл повреждён или обрезан (%1). Скачайте его заново.</translation>
    </message>
    <message>
        <source>The file holds no points. Export the area again, with all its data.</source>
        <translation>В файле нет точек. Экспортируйте область заново со всеми данными.</translation>
    </message>
    <message>
        <source>The area is empty.</source>
        <translation>Область пуста.</translation>
    </message>
    <message>
        <source>The area is %L1 × %L2 km, and a campus can be at most 5 km across. Choose a smaller area, or export a smaller part of the map.</source>
        <translation>Размер области %L1 × %L2 км, а кампус может быть не шире 5 км. Выберите область поменьше или экспортируйте меньшую часть карты.</translation>
    </message>
    <message>
        <source>Click the wall of a drawn building to give it an entrance. Esc stops.</source>
        <translation>Щёлкните по стене нарисованного здания, чтобы добавить вход. Esc — выход.</translation>
    </message>
    <message>
        <source>Click a wall to take it away, as where two corridors meet. Esc stops.</source>
        <translation>Щёлкните по стене, чтобы убрать её, например на стыке коридоров. Esc — выход.</translation>
    </message>
    <message>
        <source>Take a wall away</source>
        <translation>Убрать стену</translation>
    </message>
    <message>
        <source>Draw “%1”</source>
        <translation>Нарисовать «%1»</translation>
    </message>
    <message>
        <source>Click along its course. Double-click, or press Enter, to finish.</source>
        <translation>Щёлкайте вдоль линии. Двойной щелчок или Enter — готово.</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click the corners of any shape. Esc stops.</source>
        <translation>Растяните прямоугольник или щёлкайте по углам любой фигуры. Esc — выход.</translation>
    </message>
    <message>
        <source>Now click on the side that its door faces.</source>
        <translation>Теперь щёлкните с той стороны, куда выходит дверь.</translation>
    </message>
    <message>
        <source>Click where the middle of the lift goes. Esc stops.</source>
        <translation>Щёлкните там, где будет центр лифта. Esc — выход.</translation>
    </message>
    <message>
        <source>Now click where it ends. With little room, it turns back on itself.</source>
        <translation>Теперь щёлкните там, где конец. Если места мало, будет разворот.</translation>
    </message>
    <message>
        <source>Click where it starts, at the bottom. Esc stops.</source>
        <translation>Щёлкните там, где начало, внизу. Esc — выход.</translation>
    </message>
    <message>
        <source>Now click the other point.</source>
        <translation>Теперь щёлкните по второй точке.</translation>
    </message>
    <message>
        <source>To set the plan&apos;s scale, click two points on it whose distance you know. Esc stops.</source>
        <translation>Чтобы задать масштаб плана, щёлкните по двум точкам с известным расстоянием. Esc — выход.</translation>
    </message>
    <message>
        <source>Set the plan&apos;s scale</source>
        <translation>Задать масштаб плана</translation>
    </message>
    <message>
        <source>The page cannot be drawn.</source>
        <translation>Не удаётся отрисовать страницу.</translation>
    </message>
    <message>
        <source>The plan cannot be used</source>
        <translation>План нельзя использовать</translation>
    </message>
    <message>
        <source>Lay a plan</source>
        <translation>Подложить план</translation>
    </message>
    <message>
        <source>Which page shows this storey?</source>
        <translation>На какой странице этот этаж?</translation>
    </message>
    <message>
        <source>PDFs and pictures</source>
        <translation>PDF и изображения</translation>
    </message>
    <message>
        <source>How many metres apart are those two points?</source>
        <translation>Сколько метров между этими точками?</translation>
    </message>
    <message>
        <source>The area to import</source>
        <translation>Область для импорта</translation>
    </message>
    <message>
        <source>A plan of the file will be shown here.</source>
        <translation>Здесь появится план из файла.</translation>
    </message>
    <message>
        <source>Can a wheelchair pass entrance %1?</source>
        <translation>Проходит ли коляска через вход %1?</translation>
    </message>
    <message>
        <source>Can a wheelchair pass door %1?</source>
        <translation>Проходит ли коляска через дверь %1?</translation>
    </message>
    <message>
        <source>Is %1 the right number of storeys?</source>
        <translation>Верно ли число этажей: %1?</translation>
    </message>
    <message>
        <source>Guesses to confirm</source>
        <translation>Догадки для проверки</translation>
    </message>
    <message>
        <source>Confirm a guess</source>
        <translation>Подтвердить догадку</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The map did not say these things. Choose one or several rows, and answer. To correct a height, or to move a door, use the Inspector and the handles in the scene.</source>
        <translation>Этого не было на карте. Выберите одну или несколько строк и ответьте. Чтобы исправить высоту или передвинуть дверь, используйте инспектор и маркеры в сцене.</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>Импорт карты</translation>
    </message>
    <message>
        <source>OpenStreetMap data (*.osm *.osm.gz *.osm.bz2 *.pbf *.xml)</source>
        <translation>Данные OpenStreetMap (*.osm *.osm.gz *.osm.bz2 *.pbf *.xml)</translation>
    </message>
    <message>
        <source>Left out, wholly or in part: %1. The details say why.</source>
        <translation>Пропущено полностью или частично: %1. Причины указаны в подробностях.</translation>
    </message>
    <message>
        <source>On openstreetmap.org, zoom to your campus, press Export and save the file. For a larger area, take a .pbf file from extract.bbbike.org. Quadrangle itself makes no use of the network.</source>
        <translation>На openstreetmap.org найдите свой кампус, нажмите «Экспорт» и сохраните файл. Для большой области возьмите файл .pbf на extract.bbbike.org. Сам Quadrangle к сети не обращается.</translation>
    </message>
    <message>
        <source>Map file</source>
        <translation>Файл карты</translation>
    </message>
    <message>
        <source>Buildings that become colleges</source>
        <translation>Здания, которые станут колледжами</translation>
    </message>
    <message>
        <source>%L1 × %L2 m. Drag to choose another area.</source>
        <translation>%L1 × %L2 м. Растяните рамку, чтобы выбрать другую область.</translation>
    </message>
    <message>
        <source>Choose a map file first.</source>
        <translation>Сначала выберите файл карты.</translation>
    </message>
    <message>
        <source>Buildings: %1. Rooms: %2. Course ▸ Guesses to confirm lists what the map did not say.</source>
        <translation>Зданий: %1. Комнат: %2. В меню «Курс ▸ Догадки для проверки» перечислено то, чего не было на карте.</translation>
    </message>
    <message>
        <source>Import the map again</source>
        <translation>Повторный импорт карты</translation>
    </message>
    <message>
        <source>New campus from OpenStreetMap…</source>
        <translation>Новый кампус из OpenStreetMap…</translation>
    </message>
    <message>
        <source>Import the map again…</source>
        <translation>Импортировать карту заново…</translation>
    </message>
    <message>
        <source>Guesses to confirm…</source>
        <translation>Догадки для проверки…</translation>
    </message>
    <message>
        <source>Save an access report…</source>
        <translation>Сохранить отчёт о доступности…</translation>
    </message>
    <message>
        <source>Storey</source>
        <translation>Этаж</translation>
    </message>
    <message>
        <source>Tools act on this storey, and those above it are hidden (Page Up, Page Down)</source>
        <translation>Инструменты действуют на этом этаже, а верхние скрыты (Page Up, Page Down)</translation>
    </message>
    <message>
        <source>Add a storey on top</source>
        <translation>Добавить этаж сверху</translation>
    </message>
    <message>
        <source>Add a basement</source>
        <translation>Добавить подвал</translation>
    </message>
    <message>
        <source>Put a copy of this storey on top</source>
        <translation>Поставить копию этого этажа сверху</translation>
    </message>
    <message>
        <source>Remove this storey</source>
        <translation>Удалить этот этаж</translation>
    </message>
    <message>
        <source>Show the storey above</source>
        <translation>Показать этаж выше</translation>
    </message>
    <message>
        <source>Show the storey below</source>
        <translation>Показать этаж ниже</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Обводка</translation>
    </message>
    <message>
        <source>Lay a plan under this…</source>
        <translation>Подложить план…</translation>
    </message>
    <message>
        <source>Draw a building by its footprint</source>
        <translation>Нарисовать здание по его контуру</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Make an island or mainland, and shape, paint and plant it</source>
        <translation>Создать остров или материк, менять рельеф, красить и озеленять</translation>
    </message>
    <message>
        <source>Draw level ground, up to 5 km across</source>
        <translation>Нарисовать ровную землю шириной до 5 км</translation>
    </message>
    <message>
        <source>Place the spot where students arrive</source>
        <translation>Указать место, куда прибывают студенты</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Стройка</translation>
    </message>
    <message>
        <source>Stairs, ramps, lifts, corridors, roads, water and fences</source>
        <translation>Лестницы, пандусы, лифты, коридоры, дороги, вода и заборы</translation>
    </message>
    <message>
        <source>Draw a room that students only pass through</source>
        <translation>Нарисовать помещение, через которое только проходят</translation>
    </message>
    <message>
        <source>Click the bottom, then the top</source>
        <translation>Щёлкните внизу, затем вверху</translation>
    </message>
    <message>
        <source>Click its middle, then the side of its door</source>
        <translation>Щёлкните в центре, затем со стороны двери</translation>
    </message>
    <message>
        <source>Inside of a building, with storeys</source>
        <translation>Интерьер здания с этажами</translation>
    </message>
    <message>
        <source>Copy of this studio</source>
        <translation>Копия этой студии</translation>
    </message>
    <message>
        <source>Edit the inside</source>
        <translation>Изменить интерьер</translation>
    </message>
    <message>
        <source>Draw the inside</source>
        <translation>Нарисовать интерьер</translation>
    </message>
    <message>
        <source>Make it a college</source>
        <translation>Сделать колледжем</translation>
    </message>
    <message>
        <source>Add a map or a studio first.</source>
        <translation>Сначала добавьте карту или студию.</translation>
    </message>
    <message>
        <source>Choose Paths in the toolbar, then click a start and a goal.</source>
        <translation>Выберите «Пути» на панели, затем щёлкните по началу и цели.</translation>
    </message>
    <message>
        <source>Save a route sheet…</source>
        <translation>Сохранить маршрутный лист…</translation>
    </message>
    <message>
        <source>The way between two places</source>
        <translation>Путь между двумя местами</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>There is no way. Problems says why.</source>
        <translation>Пути нет. Причина указана в «Проблемах».</translation>
    </message>
    <message>
        <source>Save a route sheet</source>
        <translation>Сохранить маршрутный лист</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Finding routes</source>
        <translation>Поиск маршрутов</translation>
    </message>
    <message>
        <source>Cannot be reached: %1</source>
        <translation>Нельзя добраться: %1</translation>
    </message>
    <message>
        <source>Reached only by steps or narrow ways: %1</source>
        <translation>Только по ступеням или узким проходам: %1</translation>
    </message>
    <message>
        <source>Probably step-free, but not confirmed: %1</source>
        <translation>Вероятно, без ступеней, но не подтверждено: %1</translation>
    </message>
    <message>
        <source>Step-free: %1</source>
        <translation>Без ступеней: %1</translation>
    </message>
    <message>
        <source>Access report: %1</source>
        <translation>Отчёт о доступности: %1</translation>
    </message>
    <message>
        <source>Routes start where students arrive. Step-free means passable for a wheelchair %L1 m wide, over thresholds up to %L2 m and slopes up to %L3°. It is worked out from the campus as drawn, not measured on site.</source>
        <translation>Маршруты начинаются там, куда прибывают студенты. «Без ступеней» значит, что проедет коляска шириной %L1 м, пороги не выше %L2 м, а уклон не больше %L3°. Это рассчитано по нарисованному кампусу, а не измерено на месте.</translation>
    </message>
    <message>
        <source>What is in the way</source>
        <translation>Что мешает</translation>
    </message>
    <message>
        <source>Save an access report</source>
        <translation>Сохранить отчёт о доступности</translation>
    </message>
    <message>
        <source>From “%1” to “%2”</source>
        <translation>От «%1» до «%2»</translation>
    </message>
    <message>
        <source>%1, without stairs</source>
        <translation>%1, без лестниц</translation>
    </message>
    <message>
        <source>Choose Ground in the toolbar, or import a map of your own.</source>
        <translation>Выберите «Земля» на панели или импортируйте свою карту.</translation>
    </message>
    <message>
        <source>Import a map…</source>
        <translation>Импортировать карту…</translation>
    </message>
    <message>
        <source>Paved square</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>A material uses more than two sets of texture coordinates, so a texture may lie wrongly.</source>
        <translation>Материал использует больше двух наборов текстурных координат, поэтому текстура может лечь неверно.</translation>
    </message>
    <message>
        <source>Its KTX2 textures are left out. Export it with PNG or JPEG textures to keep them.</source>
        <translation>Текстуры KTX2 пропущены. Чтобы сохранить их, экспортируйте модель с текстурами PNG или JPEG.</translation>
    </message>
    <message>
        <source>This is not a feedback file.</source>
        <translation>Это не файл с отзывом.</translation>
    </message>
    <message>
        <source>This feedback is for another course.</source>
        <translation>Этот отзыв относится к другому курсу.</translation>
    </message>
    <message>
        <source>This file has been changed, or does not come from the teacher of this course.</source>
        <translation>Этот файл изменён или получен не от преподавателя этого курса.</translation>
    </message>
    <message>
        <source>This feedback is for another student.</source>
        <translation>Этот отзыв предназначен другому студенту.</translation>
    </message>
    <message>
        <source>The time is up.</source>
        <translation>Время вышло.</translation>
    </message>
    <message>
        <source>You have already opened newer feedback than this.</source>
        <translation>Вы уже открывали более новый отзыв.</translation>
    </message>
    <message>
        <source>The text of question %1 of “%2” must hold each of its blanks once.</source>
        <translation>В тексте вопроса %1 из «%2» каждый пропуск должен встречаться один раз.</translation>
    </message>
    <message>
        <source>Select a word in the question, or put the cursor there, and add a blank.</source>
        <translation>Выделите слово в вопросе или поставьте туда курсор и добавьте пропуск.</translation>
    </message>
    <message>
        <source>Spaces do not matter. Tick the star to let * stand for any characters.</source>
        <translation>Пробелы не важны. Отметьте звёздочку, чтобы * заменяла любые символы.</translation>
    </message>
    <message>
        <source>%1: days added to the due time: %2; minutes added to the time limit: %3.</source>
        <translation>%1: дней добавлено к сроку: %2; минут добавлено к лимиту времени: %3.</translation>
    </message>
    <message>
        <source>Listen to “%1”</source>
        <translation>Послушать «%1»</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>Открыть «%1»</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>Сохранить «%1»</translation>
    </message>
    <message>
        <source>Left out: nobody can walk there from a spawn point</source>
        <translation>Исключено: сюда нельзя дойти от точки появления</translation>
    </message>
    <message>
        <source>This computer has no speakers or headphones to play the recording on.</source>
        <translation>На этом компьютере нет динамиков или наушников для воспроизведения записи.</translation>
    </message>
    <message>
        <source>Text with blanks</source>
        <translation>Текст с пропусками</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Как обычно</translation>
    </message>
    <message>
        <source>As in Moodle</source>
        <translation>Как в Moodle</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Всё или ничего</translation>
    </message>
    <message>
        <source>Drop-down list</source>
        <translation>Выпадающий список</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>The blanks share the question&apos;s points by their weights.</source>
        <translation>Баллы вопроса делятся между пропусками по их весам.</translation>
    </message>
    <message>
        <source>Case matters</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>Type formulas in TeX, between two dollar signs.</source>
        <translation>Вводите формулы в TeX между двумя знаками доллара.</translation>
    </message>
    <message>
        <source>In Moodle, the credits of the ticked options add up, and the first answer that fits counts.</source>
        <translation>В Moodle доли отмеченных вариантов складываются, а засчитывается первый подходящий ответ.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>An exercise can draw some questions of a category for each student.</source>
        <translation>Упражнение может выбирать для каждого студента несколько вопросов из категории.</translation>
    </message>
    <message>
        <source>Shown once the attempt is finished, whatever the answer.</source>
        <translation>Показывается после завершения попытки при любом ответе.</translation>
    </message>
    <message>
        <source>Points for each</source>
        <translation>Баллы за каждый</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Открывается</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Лимит времени</translation>
    </message>
    <message>
        <source>When the time is up, the attempt is finished with the answers given so far.</source>
        <translation>Когда время выйдет, попытка завершится с уже данными ответами.</translation>
    </message>
    <message>
        <source>How much it counts in the Gradebook&apos;s totals.</source>
        <translation>Насколько оно влияет на итоги в журнале оценок.</translation>
    </message>
    <message>
        <source>Its points</source>
        <translation>Его баллы</translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation>Случайный выбор</translation>
    </message>
    <message>
        <source>Without one, every student gets every question.</source>
        <translation>Без него каждый студент получает все вопросы.</translation>
    </message>
    <message>
        <source>Watch or listen</source>
        <translation>Посмотреть или послушать</translation>
    </message>
    <message>
        <source>From taking the task. Later work is marked as late.</source>
        <translation>С момента получения задания. Более поздняя работа отмечается как опоздавшая.</translation>
    </message>
    <message>
        <source>Open and code answers given</source>
        <translation>Дано развёрнутых ответов и ответов с кодом</translation>
    </message>
    <message>
        <source>a date such as &quot;2027-03-31&quot; or &quot;2027-03-31T17:00:00+01:00&quot;</source>
        <translation>дата, например &quot;2027-03-31&quot; или &quot;2027-03-31T17:00:00+01:00&quot;</translation>
    </message>
    <message>
        <source>Notices within</source>
        <translation>Замечает в пределах</translation>
    </message>
    <message>
        <source>Gives up beyond</source>
        <translation>Отстаёт дальше</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Students may save it</source>
        <translation>Студенты могут сохранить</translation>
    </message>
    <message>
        <source>An SRT or WebVTT file. It also gives the transcript.</source>
        <translation>Файл SRT или WebVTT. Из него же берётся расшифровка.</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Книги</translation>
    </message>
    <message>
        <source>The archive has a password. Unpack it, and use the folder.</source>
        <translation>Архив защищён паролем. Распакуйте его и выберите папку.</translation>
    </message>
    <message>
        <source>“%1” opens on %2</source>
        <translation>«%1» откроется %2</translation>
    </message>
    <message>
        <source>%1% is below the pass mark of %2%.</source>
        <translation>%1% — это ниже проходного балла %2%.</translation>
    </message>
    <message>
        <source>The time for “%1” is up. Your answers are kept.</source>
        <translation>Время для «%1» вышло. Ваши ответы сохранены.</translation>
    </message>
    <message>
        <source>Not yet sent to your teacher. Hand in…</source>
        <translation>Ещё не отправлено преподавателю. Сдать…</translation>
    </message>
    <message>
        <source>Where: %1</source>
        <translation>Где: %1</translation>
    </message>
    <message>
        <source>Blank %1</source>
        <translation>Пропуск %1</translation>
    </message>
    <message>
        <source>Save this file, and open it with a program on your computer.</source>
        <translation>Сохраните этот файл и откройте его программой на своём компьютере.</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Сохранить файл…</translation>
    </message>
    <message>
        <source>Open the link…</source>
        <translation>Открыть ссылку…</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Ещё не открыто</translation>
    </message>
    <message>
        <source>The clock is running</source>
        <translation>Время идёт</translation>
    </message>
    <message>
        <source>Marked: %1 of %2</source>
        <translation>Оценено: %1 из %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>an exercise</comment>
        <translation>Завершено</translation>
    </message>
    <message>
        <source>Opens on %1</source>
        <translation>Откроется %1</translation>
    </message>
    <message>
        <source>Time limit: %1 min</source>
        <translation>Лимит времени: %1 мин</translation>
    </message>
    <message>
        <source>The clock runs from when you start, even if you close the player. When the time is up, the answers that you have given count.</source>
        <translation>Время идёт с момента начала, даже если закрыть плеер. Когда оно выйдет, засчитываются уже данные ответы.</translation>
    </message>
    <message>
        <source>Finish anyway</source>
        <translation>Всё равно завершить</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Начать отсчёт</translation>
    </message>
    <message>
        <source>Finished, but not yet sent to your teacher.</source>
        <translation>Завершено, но ещё не отправлено преподавателю.</translation>
    </message>
    <message>
        <source>Finished. Your teacher will mark it.</source>
        <translation>Завершено. Преподаватель поставит оценку.</translation>
    </message>
    <message>
        <source>The exercise has changed since you finished it.</source>
        <translation>Упражнение изменилось после того, как вы его завершили.</translation>
    </message>
    <message>
        <source>Time left: %1.</source>
        <translation>Осталось: %1.</translation>
    </message>
    <message>
        <source>Your teacher&apos;s mark: %1 of %2</source>
        <translation>Оценка преподавателя: %1 из %2</translation>
    </message>
    <message>
        <source>Your teacher has not marked this answer yet.</source>
        <translation>Преподаватель ещё не оценил этот ответ.</translation>
    </message>
    <message>
        <source>Open your teacher&apos;s feedback…</source>
        <translation>Открыть отзыв преподавателя…</translation>
    </message>
    <message>
        <source>The file that your teacher has given back.</source>
        <translation>Файл, который вернул преподаватель.</translation>
    </message>
    <message>
        <source>Your teacher&apos;s feedback</source>
        <translation>Отзыв преподавателя</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>Прослушано</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Открыто</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Now give this file to your teacher, as they have asked.</source>
        <translation>Теперь передайте этот файл преподавателю так, как он просил.</translation>
    </message>
    <message>
        <source>Feedback (*.qfeedback)</source>
        <translation>Отзыв (*.qfeedback)</translation>
    </message>
    <message>
        <source>This copy of the course is not signed, so it cannot tell who wrote the feedback. Ask your teacher for a newer one.</source>
        <translation>Эта копия курса не подписана, поэтому автора отзыва проверить нельзя. Попросите у преподавателя новую.</translation>
    </message>
    <message>
        <source>Comments: %1</source>
        <translation>Комментариев: %1</translation>
    </message>
    <message>
        <source>There are no marks yet.</source>
        <translation>Оценок пока нет.</translation>
    </message>
    <message>
        <source>More time for you</source>
        <translation>Дополнительное время для вас</translation>
    </message>
    <message>
        <source>Your teacher will mark it once you hand in your results.</source>
        <translation>Преподаватель оценит это, когда вы сдадите результаты.</translation>
    </message>
    <message>
        <source>It is too large to show.</source>
        <translation>Слишком велика для показа.</translation>
    </message>
    <message>
        <source>There is not enough memory to draw formulas.</source>
        <translation>Недостаточно памяти для отрисовки формул.</translation>
    </message>
    <message>
        <source>It is longer than the limit of %L1 characters.</source>
        <translation>Длина превышает предел в %L1 символов.</translation>
    </message>
    <message>
        <source>Drawing it takes longer than the limit of %1 seconds.</source>
        <translation>Отрисовка занимает больше предельных %1 с.</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>плюс</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>минус</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>плюс-минус</translation>
    </message>
    <message>
        <source>times</source>
        <translation>умножить на</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>разделить на</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>равно</translation>
    </message>
    <message>
        <source>is not equal to</source>
        <translation>не равно</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>примерно равно</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>меньше</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>больше</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>меньше или равно</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>больше или равно</translation>
    </message>
    <message>
        <source>open bracket</source>
        <translation>скобка открывается</translation>
    </message>
    <message>
        <source>close bracket</source>
        <translation>скобка закрывается</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>сумма</translation>
    </message>
    <message>
        <source>the integral</source>
        <translation>интеграл</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>бесконечность</translation>
    </message>
    <message>
        <source>goes to</source>
        <translation>стремится к</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 в квадрате</translation>
    </message>
    <message>
        <source>%1 cubed</source>
        <translation>%1 в кубе</translation>
    </message>
    <message>
        <source>%1 to the power %2, end of power</source>
        <translation>%1 в степени %2, конец степени</translation>
    </message>
    <message>
        <source>%1 to the power %2</source>
        <translation>%1 в степени %2</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction</source>
        <translation>дробь %1 делить на %2, конец дроби</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 делить на %2</translation>
    </message>
    <message>
        <source>the square root of %1, end of root</source>
        <translation>квадратный корень из %1, конец корня</translation>
    </message>
    <message>
        <source>root %2 of %1, end of root</source>
        <translation>корень степени %2 из %1, конец корня</translation>
    </message>
    <message>
        <source>%1 sub %2</source>
        <translation>%1 с индексом %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 of</source>
        <translation>%1 от %2 до %3 от</translation>
    </message>
    <message>
        <source>Open a link</source>
        <translation>Открыть ссылку</translation>
    </message>
    <message>
        <source>This address will open in your browser:</source>
        <translation>В браузере откроется этот адрес:</translation>
    </message>
    <message>
        <source>This is not a web address:</source>
        <translation>Это не веб-адрес:</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>Открыть в браузере</translation>
    </message>
    <message>
        <source>“%1” in “%2” never follows, because “Notices within” is 0.</source>
        <translation>«%1» в «%2» никогда не идёт следом, потому что «Замечает в пределах» равно 0.</translation>
    </message>
    <message>
        <source>For “%1” in “%2”, “Gives up beyond” must be more than “Notices within”, or 0.</source>
        <translation>У «%1» в «%2» значение «Отстаёт дальше» должно быть больше, чем «Замечает в пределах», или равно 0.</translation>
    </message>
    <message>
        <source>The address of “%1” must begin with https:// or http://.</source>
        <translation>Адрес «%1» должен начинаться с https:// или http://.</translation>
    </message>
    <message>
        <source>The video “%1” does not say how long it is, so students may be unable to jump about in it.</source>
        <translation>В видео «%1» не указана длительность, поэтому перемотка у студентов может не работать.</translation>
    </message>
    <message>
        <source>Convert it</source>
        <translation>Преобразовать</translation>
    </message>
    <message>
        <source>A draw in “%1” asks for %2 questions, but has only %3 to choose from.</source>
        <translation>Случайный выбор в «%1» требует вопросов: %2, а доступно только %3.</translation>
    </message>
    <message>
        <source>“%1” is due before it opens.</source>
        <translation>Срок «%1» наступает раньше открытия.</translation>
    </message>
    <message>
        <source>The formula %1 in %2 cannot be drawn, so students see it as it is typed: %3</source>
        <translation>Формулу %1 (%2) не удаётся нарисовать, и студенты увидят её как набрано: %3</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>question %1 of “%2”</source>
        <translation>вопрос %1 из «%2»</translation>
    </message>
    <message>
        <source>The recording uses %1, which students&apos; player lacks. Convert it under Problems in the editor.</source>
        <translation>Запись использует %1, чего нет в плеере студентов. Преобразуйте её на вкладке «Проблемы» в редакторе.</translation>
    </message>
    <message>
        <source>This is neither a folder nor a zip or tar.gz archive.</source>
        <translation>Это не папка и не архив zip или tar.gz.</translation>
    </message>
    <message>
        <source>The archive holds more files than the limit of %1.</source>
        <translation>Число файлов в архиве превышает предел %1.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Распаковка</translation>
    </message>
    <message>
        <source>It unpacks to more than its limit of %L1 MB.</source>
        <translation>После распаковки он превышает предел в %L1 МБ.</translation>
    </message>
    <message>
        <source>The table has more columns than the limit of %1.</source>
        <translation>Число столбцов таблицы превышает предел %1.</translation>
    </message>
    <message>
        <source>The table has more rows than the limit of %L1.</source>
        <translation>Число строк таблицы превышает предел %L1.</translation>
    </message>
    <message>
        <source>The workbook is empty.</source>
        <translation>Книга пуста.</translation>
    </message>
    <message>
        <source>The XML declares entities of its own, which are not read.</source>
        <translation>В XML объявлены собственные сущности, они не читаются.</translation>
    </message>
    <message>
        <source>The XML is nested more deeply than the limit of %1.</source>
        <translation>Вложенность XML превышает предел %1.</translation>
    </message>
    <message>
        <source>The XML is damaged at line %1: %2</source>
        <translation>XML повреждён в строке %1: %2</translation>
    </message>
    <message>
        <source>It is not ticked.</source>
        <translation>Не отмечено.</translation>
    </message>
    <message>
        <source>Its captions are left out. %1</source>
        <translation>Субтитры пропущены. %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>The chosen room has too little free wall, so the section has a new studio.</source>
        <translation>В выбранной комнате мало свободных стен, поэтому раздел получил новую студию.</translation>
    </message>
    <message>
        <source>The project has reached its limit of tasks or exercises.</source>
        <translation>В проекте достигнут предел числа заданий или упражнений.</translation>
    </message>
    <message>
        <source>The shelf or the table of its section has been deleted.</source>
        <translation>Шкаф или стол этого раздела удалён.</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Часть %1</translation>
    </message>
    <message>
        <source>Added: %1. Updated: %2. Removed: %3. Your own changes kept: %4.</source>
        <translation>Добавлено: %1. Обновлено: %2. Удалено: %3. Сохранено ваших правок: %4.</translation>
    </message>
    <message>
        <source>No student ids were found. Head their column “Student id”, and that of the names “Name”.</source>
        <translation>Номера студентов не найдены. Назовите их столбец «Student id», а столбец имён — «Name».</translation>
    </message>
    <message>
        <source>Feedback is signed with the key that signed the course, and this computer lacks it. Export the course, or take in its signing key.</source>
        <translation>Отзывы подписываются тем же ключом, что и курс, а на этом компьютере его нет. Экспортируйте курс или добавьте его ключ подписи.</translation>
    </message>
    <message>
        <source>Writing feedback</source>
        <translation>Запись отзывов</translation>
    </message>
    <message>
        <source>%1 has no result that was downloaded from Moodle.</source>
        <translation>У студента %1 нет результата, скачанного из Moodle.</translation>
    </message>
    <message>
        <source>None of the results was downloaded from Moodle. Open the zip from “Download all submissions” first.</source>
        <translation>Ни один результат не скачан из Moodle. Сначала откройте zip из «Скачать все ответы».</translation>
    </message>
    <message>
        <source>Assessed so far (%)</source>
        <translation>На оценку, на сегодня (%)</translation>
    </message>
    <message>
        <source>Practice so far (%)</source>
        <translation>Тренировка, на сегодня (%)</translation>
    </message>
    <message>
        <source>“%1” took longer than its time limit.</source>
        <translation>На «%1» ушло больше лимита времени.</translation>
    </message>
    <message>
        <source>In “%1” the student answered other questions than are drawn for them now. That is so if you have changed the pool.</source>
        <translation>В «%1» студент отвечал не на те вопросы, которые выпадают ему сейчас. Так бывает, если вы изменили набор.</translation>
    </message>
    <message>
        <source>Section %1</source>
        <translation>Раздел %1</translation>
    </message>
    <message>
        <source>It is only a heading between other items.</source>
        <translation>Это лишь заголовок между другими элементами.</translation>
    </message>
    <message>
        <source>The archive lacks this file.</source>
        <translation>В архиве нет этого файла.</translation>
    </message>
    <message>
        <source>Other material</source>
        <translation>Прочие материалы</translation>
    </message>
    <message>
        <source>Neither the course&apos;s outline nor a page leads to it.</source>
        <translation>На него не ведёт ни план курса, ни страница.</translation>
    </message>
    <message>
        <source>It is a question bank of its own. Import it from the course window.</source>
        <translation>Это отдельный банк вопросов. Импортируйте его в окне курса.</translation>
    </message>
    <message>
        <source>The section holds nothing that can be taken.</source>
        <translation>В разделе нет ничего, что можно взять.</translation>
    </message>
    <message>
        <source>It has more sections than the limit of %1.</source>
        <translation>Число разделов превышает предел %1.</translation>
    </message>
    <message>
        <source>It holds no material that can be taken.</source>
        <translation>Здесь нет материалов, которые можно взять.</translation>
    </message>
    <message>
        <source>This backup is from Moodle 1. Restore it in a newer Moodle, and back it up again there.</source>
        <translation>Это резервная копия из Moodle 1. Восстановите её в новом Moodle и создайте копию заново.</translation>
    </message>
    <message>
        <source>The page holds no text of its own. It may load its content from the web, and nothing is fetched.</source>
        <translation>У страницы нет своего текста. Возможно, она загружает его из сети, а оттуда ничего не скачивается.</translation>
    </message>
    <message>
        <source>It is a program.</source>
        <translation>Это программа.</translation>
    </message>
    <message>
        <source>The link leads to a place within the other system.</source>
        <translation>Ссылка ведёт внутрь другой системы.</translation>
    </message>
    <message>
        <source>The quiz has no question that can be taken.</source>
        <translation>В тесте нет вопросов, которые можно взять.</translation>
    </message>
    <message>
        <source>It is a forum or the like, which needs a server and holds students&apos; words.</source>
        <translation>Это форум или нечто подобное: ему нужен сервер, и в нём записи студентов.</translation>
    </message>
    <message>
        <source>It is a SCORM or H5P package, which only a web browser can run.</source>
        <translation>Это пакет SCORM или H5P, он работает только в браузере.</translation>
    </message>
    <message>
        <source>It is an external tool, which needs its own server.</source>
        <translation>Это внешний инструмент, ему нужен свой сервер.</translation>
    </message>
    <message>
        <source>It is an assignment, for which students upload files to the other system.</source>
        <translation>Это задание, для которого студенты загружают файлы в другую систему.</translation>
    </message>
    <message>
        <source>Items of the kind “%1” are not supported.</source>
        <translation>Элементы типа «%1» не поддерживаются.</translation>
    </message>
    <message>
        <source>It is hidden from students, or unpublished.</source>
        <translation>Скрыто от студентов или не опубликовано.</translation>
    </message>
    <message>
        <source>No recording beside these captions has the same name.</source>
        <translation>Рядом с этими субтитрами нет записи с тем же именем.</translation>
    </message>
    <message>
        <source>The PDF of the same name is taken instead.</source>
        <translation>Вместо него взят PDF с тем же именем.</translation>
    </message>
    <message>
        <source>It cannot be read as a question bank, but may hold questions with their answers.</source>
        <translation>Не читается как банк вопросов, но может содержать вопросы с ответами.</translation>
    </message>
    <message>
        <source>The folder holds a Quadrangle project. Choose a folder with teaching material only.</source>
        <translation>В папке находится проект Quadrangle. Выберите папку только с учебными материалами.</translation>
    </message>
    <message>
        <source>In Moodle it is only for some students, or from a later date.</source>
        <translation>В Moodle это доступно лишь части студентов или с более поздней даты.</translation>
    </message>
    <message>
        <source>It is not known whether students may see its section.</source>
        <translation>Неизвестно, виден ли студентам его раздел.</translation>
    </message>
    <message>
        <source>In Moodle it needs a password.</source>
        <translation>В Moodle для него нужен пароль.</translation>
    </message>
    <message>
        <source>Questions within a lesson are not taken.</source>
        <translation>Вопросы внутри лекции не берутся.</translation>
    </message>
    <message>
        <source>The backup was made without its files.</source>
        <translation>Резервная копия создана без файлов.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Вопрос %1</translation>
    </message>
    <message>
        <source>The backup lacks this question.</source>
        <translation>В резервной копии нет этого вопроса.</translation>
    </message>
    <message>
        <source>The backup has fewer questions than this random draw asks for.</source>
        <translation>В резервной копии меньше вопросов, чем требует этот случайный выбор.</translation>
    </message>
    <message>
        <source>No quiz asks this question of the bank.</source>
        <translation>Этот вопрос из банка не входит ни в один тест.</translation>
    </message>
    <message>
        <source>It is another version of a question, which no quiz asks.</source>
        <translation>Это другая версия вопроса, она не входит ни в один тест.</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Неделя</translation>
    </message>
    <message>
        <source>Its name suggests solutions.</source>
        <translation>Судя по имени, это решения.</translation>
    </message>
    <message>
        <source>Its name suggests an exam.</source>
        <translation>Судя по имени, это экзамен.</translation>
    </message>
    <message>
        <source>Its name suggests that it is for staff only.</source>
        <translation>Судя по имени, это только для преподавателей.</translation>
    </message>
    <message>
        <source>The converter made no progress for %1 seconds, and was stopped.</source>
        <translation>Конвертер не продвигался %1 с и был остановлен.</translation>
    </message>
    <message>
        <source>It must be converted before students can play it, which takes the free program FFmpeg. Type “winget install ffmpeg” in a terminal, or put ffmpeg.exe from ffmpeg.org beside Quadrangle.</source>
        <translation>Чтобы студенты могли это воспроизвести, нужно преобразование бесплатной программой FFmpeg. Введите в терминале «winget install ffmpeg» или положите ffmpeg.exe с ffmpeg.org рядом с Quadrangle.</translation>
    </message>
    <message>
        <source>It must be converted before students can play it, which takes the free program FFmpeg. Install the package “ffmpeg”.</source>
        <translation>Чтобы студенты могли это воспроизвести, нужно преобразование бесплатной программой FFmpeg. Установите пакет «ffmpeg».</translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation>Преобразование: %1</translation>
    </message>
    <message>
        <source>It cannot be converted. It is damaged or no recording, or the disk is full.</source>
        <translation>Преобразовать не удалось. Файл повреждён, не является записью, или диск заполнен.</translation>
    </message>
    <message>
        <source>LibreOffice is not installed.</source>
        <translation>LibreOffice не установлен.</translation>
    </message>
    <message>
        <source>LibreOffice cannot read it. Save it as PDF, and attach that.</source>
        <translation>LibreOffice не может его прочитать. Сохраните его как PDF и прикрепите PDF.</translation>
    </message>
    <message>
        <source>Students can save it, but not read it in the player. For that, install LibreOffice; or open it, choose File &gt; Save As &gt; PDF, and attach the PDF.</source>
        <translation>Студенты смогут сохранить файл, но не прочитать в плеере. Для этого установите LibreOffice; или откройте файл, выберите «Файл &gt; Сохранить как &gt; PDF» и прикрепите PDF.</translation>
    </message>
    <message>
        <source>The archive holds no model.</source>
        <translation>В архиве нет модели.</translation>
    </message>
    <message>
        <source>Older versions of questions are passed over: %1.</source>
        <translation>Пропущено старых версий вопросов: %1.</translation>
    </message>
    <message>
        <source>The archive holds no questions in QTI or Moodle XML.</source>
        <translation>В архиве нет вопросов в формате QTI или Moodle XML.</translation>
    </message>
    <message>
        <source>It has more random draws than the limit of %1.</source>
        <translation>Число случайных выборов превышает предел %1.</translation>
    </message>
    <message>
        <source>The text has no blanks.</source>
        <translation>В тексте нет пропусков.</translation>
    </message>
    <message>
        <source>It is a calculated question, with other numbers for each student, which is not supported.</source>
        <translation>Это вычисляемый вопрос со своими числами для каждого студента; такие не поддерживаются.</translation>
    </message>
    <message>
        <source>Questions of the type “%1” are not supported.</source>
        <translation>Вопросы типа «%1» не поддерживаются.</translation>
    </message>
    <message>
        <source>A blank stands inside a formula or inside code, which is not supported.</source>
        <translation>Пропуск стоит внутри формулы или кода; это не поддерживается.</translation>
    </message>
    <message>
        <source>The backup lacks this file.</source>
        <translation>В резервной копии нет этого файла.</translation>
    </message>
    <message>
        <source>The backup lacks one of its blanks.</source>
        <translation>В резервной копии нет одного из его пропусков.</translation>
    </message>
    <message>
        <source>GIFT has no blanks, which Moodle XML has.</source>
        <translation>В GIFT нет пропусков, а в Moodle XML они есть.</translation>
    </message>
    <message>
        <source>Moodle will give points for a part of the answer.</source>
        <translation>Moodle даст баллы за часть ответа.</translation>
    </message>
    <message>
        <source>Turn on “Case sensitivity” for this question in Moodle.</source>
        <translation>Включите для этого вопроса в Moodle «Чувствительность к регистру».</translation>
    </message>
    <message>
        <source>Moodle takes points off for a missing unit. Here the unit is shown beside the box.</source>
        <translation>Moodle снижает балл за пропущенную единицу. Здесь единица показана рядом с полем.</translation>
    </message>
    <message>
        <source>A blank lets students tick several options, which is not supported.</source>
        <translation>Пропуск позволяет отметить несколько вариантов; это не поддерживается.</translation>
    </message>
    <message>
        <source>Moodle gives it %1 points, the sum of its blanks. Set them to %2 in the quiz.</source>
        <translation>Moodle даст за него баллов: %1, сумму пропусков. Задайте в тесте %2.</translation>
    </message>
    <message>
        <source>It asks for a file, which students cannot hand in here.</source>
        <translation>Он требует файл, а здесь студенты не могут сдавать файлы.</translation>
    </message>
    <message>
        <source>It draws from a question bank that is kept apart from the quiz.</source>
        <translation>Он выбирает из банка вопросов, который хранится отдельно от теста.</translation>
    </message>
    <message>
        <source>It is several questions in one.</source>
        <translation>Это несколько вопросов в одном.</translation>
    </message>
    <message>
        <source>A question bank in plain text can have at most 16 MB.</source>
        <translation>Банк вопросов в виде текста может занимать не более 16 МБ.</translation>
    </message>
    <message>
        <source>This is a document or an old kind of spreadsheet. Save it as XLSX, CSV or plain text first.</source>
        <translation>Это документ или таблица старого формата. Сначала сохраните её как XLSX, CSV или простой текст.</translation>
    </message>
    <message>
        <source>This is no question bank. Save the questions as Moodle XML, QTI, GIFT, Aiken, XLSX or CSV.</source>
        <translation>Это не банк вопросов. Сохраните вопросы как Moodle XML, QTI, GIFT, Aiken, XLSX или CSV.</translation>
    </message>
    <message>
        <source>A drawing</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>It is made by a script, which only a web browser can run.</source>
        <translation>Он создаётся скриптом, который работает только в браузере.</translation>
    </message>
    <message>
        <source>Missing picture: %1</source>
        <translation>Нет изображения: %1</translation>
    </message>
    <message>
        <source>Open it on the web</source>
        <translation>Открыть в сети</translation>
    </message>
    <message>
        <source>A text cannot hold a recording. Attach it as a book.</source>
        <translation>Текст не может содержать запись. Прикрепите её как книгу.</translation>
    </message>
    <message>
        <source>Copying pictures</source>
        <translation>Копирование изображений</translation>
    </message>
    <message>
        <source>The picture is on the web, and nothing is fetched. Students get a link to it.</source>
        <translation>Изображение находится в сети, а оттуда ничего не скачивается. Студенты получат ссылку.</translation>
    </message>
    <message>
        <source>Picture on the web</source>
        <translation>Изображение в сети</translation>
    </message>
    <message>
        <source>Picture on the web: %1</source>
        <translation>Изображение в сети: %1</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>Изображение отсутствует.</translation>
    </message>
    <message>
        <source>The picture cannot be read.</source>
        <translation>Изображение не читается.</translation>
    </message>
    <message>
        <source>Lecture theatre</source>
        <translation>Лекционный зал</translation>
    </message>
    <message>
        <source>Science lab</source>
        <translation>Научная лаборатория</translation>
    </message>
    <message>
        <source>notices within %1</source>
        <translation>замечает в пределах %1</translation>
    </message>
    <message>
        <source>Put it on</source>
        <translation>Поместить на</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>Пока без стола</translation>
    </message>
    <message>
        <source>Question banks (*.xml *.zip *.imscc *.mbz *.xlsx *.gift *.txt *.csv *.tsv *.aiken)</source>
        <translation>Банки вопросов (*.xml *.zip *.imscc *.mbz *.xlsx *.gift *.txt *.csv *.tsv *.aiken)</translation>
    </message>
    <message>
        <source>Export as Moodle XML…</source>
        <translation>Экспорт в Moodle XML…</translation>
    </message>
    <message>
        <source>Write questions here, or import them from Moodle, Canvas, Blackboard or a spreadsheet. Students answer them at a practice table.</source>
        <translation>Пишите вопросы здесь или импортируйте их из Moodle, Canvas, Blackboard или таблицы. Студенты отвечают за учебным столом.</translation>
    </message>
    <message>
        <source>Import a course</source>
        <translation>Импорт курса</translation>
    </message>
    <message>
        <source>Choose the folder with your material, a zip of it, a Moodle backup (.mbz) or a Common Cartridge (.imscc). Your own files are not changed, and nothing is fetched from the network.</source>
        <translation>Выберите папку с материалами, её zip, резервную копию Moodle (.mbz) или Common Cartridge (.imscc). Ваши файлы не изменяются, из сети ничего не скачивается.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Пропущено: %1</translation>
    </message>
    <message>
        <source>Choose a course first.</source>
        <translation>Сначала выберите курс.</translation>
    </message>
    <message>
        <source>Courses (*.mbz *.imscc *.zip *.tgz *.gz)</source>
        <translation>Курсы (*.mbz *.imscc *.zip *.tgz *.gz)</translation>
    </message>
    <message>
        <source>Each section becomes a studio with a task. Untick what students should not get.</source>
        <translation>Каждый раздел станет студией с заданием. Снимите отметки с лишнего.</translation>
    </message>
    <message>
        <source>My course</source>
        <translation>Мой курс</translation>
    </message>
    <message>
        <source>Your campus is ready. Studios: %1. Questions: %2. Press Play to walk through it.</source>
        <translation>Кампус готов. Студий: %1. Вопросов: %2. Запустите его, чтобы прогуляться.</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Что это</translation>
    </message>
    <message>
        <source>A new studio</source>
        <translation>Новая студия</translation>
    </message>
    <message>
        <source>A new studio in %1</source>
        <translation>Новая студия: %1</translation>
    </message>
    <message>
        <source>Imported before, and will be updated</source>
        <translation>Уже импортирован и будет обновлён</translation>
    </message>
    <message>
        <source>Add a blank</source>
        <translation>Добавить пропуск</translation>
    </message>
    <message>
        <source>earns</source>
        <translation>даёт</translation>
    </message>
    <message>
        <source>Add a formula, a picture or formatting…</source>
        <translation>Добавить формулу, изображение или оформление…</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>Прикрепить файлы…</translation>
    </message>
    <message>
        <source>Attach recordings, slides, PDFs or any other files</source>
        <translation>Прикрепить записи, слайды, PDF или любые другие файлы</translation>
    </message>
    <message>
        <source>Write a page</source>
        <translation>Написать страницу</translation>
    </message>
    <message>
        <source>Add a link</source>
        <translation>Добавить ссылку</translation>
    </message>
    <message>
        <source>min</source>
        <translation>мин</translation>
    </message>
    <message>
        <source>%1 of all the questions</source>
        <translation>%1 из всех вопросов</translation>
    </message>
    <message>
        <source>%1 from “%2”</source>
        <translation>%1 из «%2»</translation>
    </message>
    <message>
        <source>Add a draw</source>
        <translation>Добавить выбор</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Полужирный</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Курсив</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Подчёркнутый</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Нижний индекс</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Верхний индекс</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Chemical equation</source>
        <translation>Химическое уравнение</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>All the other questions</source>
        <translation>Все остальные вопросы</translation>
    </message>
    <message>
        <source>students&apos; own time</source>
        <translation>местное время студентов</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Список группы</translation>
    </message>
    <message>
        <source>Open a class list…</source>
        <translation>Открыть список группы…</translation>
    </message>
    <message>
        <source>Give a student more time…</source>
        <translation>Дать студенту больше времени…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx *.tsv *.txt)</source>
        <translation>Таблицы (*.csv *.xlsx *.tsv *.txt)</translation>
    </message>
    <message>
        <source>With a class list in CSV or XLSX, you see here who has not handed in, and whose id is mistyped.</source>
        <translation>Со списком группы в CSV или XLSX здесь видно, кто не сдал работу и у кого опечатка в номере.</translation>
    </message>
    <message>
        <source>On the list: %1. Not handed in: %2. Not on the list: %3.</source>
        <translation>В списке: %1. Не сдали: %2. Нет в списке: %3.</translation>
    </message>
    <message>
        <source>Not on the list</source>
        <translation>Нет в списке</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Дополнительное время</translation>
    </message>
    <message>
        <source>This is %1, %2</source>
        <translation>Это %1, %2</translation>
    </message>
    <message>
        <source>Open a class list or some results first.</source>
        <translation>Сначала откройте список группы или результаты.</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>Упражнение: %1</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Для</translation>
    </message>
    <message>
        <source>Days added to the due time</source>
        <translation>Дней к сроку сдачи</translation>
    </message>
    <message>
        <source>Minutes added to the time limit</source>
        <translation>Минут к лимиту времени</translation>
    </message>
    <message>
        <source>It counts here at once. The student&apos;s player learns of it from their feedback file, which nobody else gets.</source>
        <translation>Здесь это учитывается сразу. Плеер студента узнает об этом из его файла с отзывом, который больше никто не получает.</translation>
    </message>
    <message>
        <source>Return feedback…</source>
        <translation>Вернуть отзывы…</translation>
    </message>
    <message>
        <source>Each student gets one file with their own marks, your comments and any extra time. They open it in the player.</source>
        <translation>Каждый студент получает один файл со своими оценками, вашими комментариями и дополнительным временем и открывает его в плеере.</translation>
    </message>
    <message>
        <source>One zip, for Moodle&apos;s “Upload multiple feedback files”</source>
        <translation>Один zip для функции Moodle «Загрузить несколько файлов с отзывами»</translation>
    </message>
    <message>
        <source>Also show students the right answers</source>
        <translation>Также показать студентам правильные ответы</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 — отзывы</translation>
    </message>
    <message>
        <source>Feedback files: %1, in %2</source>
        <translation>Файлов с отзывами: %1, в %2</translation>
    </message>
    <message>
        <source>Open files or a zip…</source>
        <translation>Открыть файлы или zip…</translation>
    </message>
    <message>
        <source>Not handed in: %1.</source>
        <translation>Не сдали: %1.</translation>
    </message>
    <message>
        <source>Open the folder with the .qresult files that students handed in, or the zip that Moodle or Canvas makes of all submissions.</source>
        <translation>Откройте папку с файлами .qresult, которые сдали студенты, или zip со всеми ответами из Moodle или Canvas.</translation>
    </message>
    <message>
        <source>New campus from a course…</source>
        <translation>Новый кампус из курса…</translation>
    </message>
    <message>
        <source>Import a course, or import it again…</source>
        <translation>Импортировать курс или обновить его…</translation>
    </message>
    <message>
        <source>Add a section from a folder…</source>
        <translation>Добавить раздел из папки…</translation>
    </message>
    <message>
        <source>Import a course…</source>
        <translation>Импортировать курс…</translation>
    </message>
    <message>
        <source>That is not possible</source>
        <translation>Это невозможно</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Затем: %1</translation>
    </message>
    <message>
        <source>This exercise is assessed.</source>
        <translation>Это упражнение на оценку.</translation>
    </message>
    <message>
        <source>Question %1 of “%2” lacks a picture. Put it in, or delete the words that stand for it.</source>
        <translation>В вопросе %1 из «%2» не хватает изображения. Вставьте его или удалите заменяющие его слова.</translation>
    </message>
    <message>
        <source>Questions of “%1” that were added after the student finished it: %2. They earn nothing unless you type points.</source>
        <translation>Вопросов в «%1», добавленных после того, как студент его завершил: %2. Они ничего не дают, пока вы не введёте баллы.</translation>
    </message>
    <message>
        <source>No longer in the course: %1</source>
        <translation>Больше нет в курсе: %1</translation>
    </message>
    <message>
        <source>Select only a number, such as 9.81, or nothing.</source>
        <translation>Выделите только число, например 9.81, или ничего.</translation>
    </message>
    <message>
        <source>Show the way out of the building</source>
        <translation>Показать выход из здания</translation>
    </message>
    <message>
        <source>Elevator</source>
        <comment>another word for a lift</comment>
        <translation>Подъёмник</translation>
    </message>
    <message>
        <source>%L1 m below it</source>
        <translation>на %L1 м ниже</translation>
    </message>
    <message>
        <source>%L1 m above it</source>
        <translation>на %L1 м выше</translation>
    </message>
    <message>
        <source>%L1 m to its east</source>
        <translation>в %L1 м к востоку</translation>
    </message>
    <message>
        <source>%L1 m to its west</source>
        <translation>в %L1 м к западу</translation>
    </message>
    <message>
        <source>%L1 m to its north</source>
        <translation>в %L1 м к северу</translation>
    </message>
    <message>
        <source>%L1 m to its south</source>
        <translation>в %L1 м к югу</translation>
    </message>
    <message>
        <source>A wall, a fence, water or a drop ends the way %1.</source>
        <translation>Стена, забор, вода или обрыв преграждает путь %1.</translation>
    </message>
    <message>
        <source>A step, a steep slope or a narrow gap ends the way %1.</source>
        <translation>Ступень, крутой склон или узкий проход преграждает путь %1.</translation>
    </message>
    <message>
        <source>See cause %1.</source>
        <translation>См. причину %1.</translation>
    </message>
    <message>
        <source>The obstacle is on the way there.</source>
        <translation>Препятствие находится по пути туда.</translation>
    </message>
    <message>
        <source>You now have version %1.</source>
        <translation>Теперь у вас версия %1.</translation>
    </message>
    <message>
        <source>Open a newer version…</source>
        <translation>Открыть новую версию…</translation>
    </message>
    <message>
        <source>It is not a newer version of this course from the same teacher. You have version %1.</source>
        <translation>Это не новая версия этого курса от того же преподавателя. У вас версия %1.</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comment:</source>
        <translation>Комментарий преподавателя:</translation>
    </message>
    <message>
        <source>A corrected course file from your teacher. You keep your progress.</source>
        <translation>Исправленный файл курса от преподавателя. Ваши результаты сохранятся.</translation>
    </message>
    <message>
        <source>Written on %1</source>
        <translation>Дата отзыва: %1</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>Для чтения</translation>
    </message>
    <message>
        <source>Give a number in %1, such as 2.5, 3/4 or 1.6 x 10^-19.</source>
        <translation>Укажите число в %1, например 2,5, 3/4 или 1,6 x 10^-19.</translation>
    </message>
    <message>
        <source>A number or its unit is unclear. Look at question %1</source>
        <translation>Число или его единица неясны. Проверьте вопрос %1</translation>
    </message>
    <message>
        <source>The door where you start</source>
        <translation>Дверь в начале пути</translation>
    </message>
    <message>
        <source>An entrance of “%1”</source>
        <translation>Один из входов в «%1»</translation>
    </message>
    <message>
        <source>A door of “%1” (%2)</source>
        <translation>Дверь помещения «%1» (%2)</translation>
    </message>
    <message>
        <source>A door near “%1” (%2)</source>
        <translation>Дверь рядом с «%1» (%2)</translation>
    </message>
    <message>
        <source>Ground where the map shows no path</source>
        <translation>Участок, где на карте нет дорожки</translation>
    </message>
    <message>
        <source>Entrance %1</source>
        <translation>Вход %1</translation>
    </message>
    <message>
        <source>It is damaged, or not the kind of document that its name says.</source>
        <translation>Файл повреждён или не является документом того типа, который указан в его имени.</translation>
    </message>
    <message>
        <source>Adding a book</source>
        <translation>Добавление книги</translation>
    </message>
    <message>
        <source>Can a wheelchair pass “%1”?</source>
        <translation>Проедет ли кресло-коляска через «%1»?</translation>
    </message>
    <message>
        <source>Can a wheelchair pass its door?</source>
        <translation>Проедет ли кресло-коляска в эту дверь?</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Guesses: %1</source>
        <translation>Предположений: %1</translation>
    </message>
    <message>
        <source>It is a stairwell.</source>
        <translation>Это лестничная клетка.</translation>
    </message>
    <message>
        <source>Confirm these first</source>
        <translation>Проверьте в первую очередь</translation>
    </message>
    <message>
        <source>Places behind it</source>
        <translation>Мест за ним</translation>
    </message>
    <message>
        <source>The way</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Nobody has confirmed that a wheelchair can pass these</source>
        <translation>Никто не подтвердил, что здесь проедет кресло-коляска</translation>
    </message>
    <message>
        <source>On each plan, the way goes from the white dot to the red one.</source>
        <translation>На каждом плане путь идёт от белой точки к красной.</translation>
    </message>
    <message>
        <source>Near “%1”</source>
        <translation>Рядом с «%1»</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stone" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="stone.png" width="64" height="64"/>
 <tile id="4" type="floor"/>
 <tile id="5" type="water"/>
 <tile id="6" type="rat"/>
 <tile id="7" type="D"/>
</tileset>

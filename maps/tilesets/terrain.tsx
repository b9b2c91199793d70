<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="32" tileheight="32" tilecount="768" columns="32">
 <image source="../../assets/art/terrain.png" width="1024" height="768"/>
</tileset>

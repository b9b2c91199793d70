<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="undercroft_terrain" tilewidth="32" tileheight="32" tilecount="512" columns="32">
 <image source="../../assets/art/undercroft/terrain.png" width="1024" height="512"/>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ashworth_soiree_terrain" tilewidth="32" tileheight="32" tilecount="64" columns="16">
 <image source="../../assets/art/ashworth_soiree/terrain.png" width="512" height="128"/>
</tileset>

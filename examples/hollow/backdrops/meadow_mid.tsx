<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="meadow_mid" tilewidth="16" tileheight="16" tilecount="832" columns="32">
 <image source="../../../maps/backdrops/meadow_mid.png" width="512" height="416"/>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="cavern_sky" tilewidth="16" tileheight="16" tilecount="832" columns="32">
 <image source="../../../maps/backdrops/cavern_sky.png" width="512" height="416"/>
</tileset>

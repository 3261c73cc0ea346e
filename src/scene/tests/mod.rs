mod camera;
mod drawing;
mod rooms;

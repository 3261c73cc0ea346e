mod art;
mod camera;
mod drawing;
mod rooms;

mod art;
mod camera;
mod drawing;
mod legibility;
mod rooms;

mod camera;
mod drawing;

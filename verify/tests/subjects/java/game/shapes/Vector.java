package game.shapes;

public class Vector {
    public final double x, y;

    public Vector(double x, double y) {
        this.x = x;
        this.y = y;
    }
}

package dev.keel.ecs.internal.bytecode;

/**
 * Reads and writes one field. A generated class implements only the pair of methods for its field's type, where {@code
 * int} stands for the smaller primitives too, and no setter for a final field.
 */
public interface FieldAccess {
    int getInt(Object owner);

    void setInt(Object owner, int value);

    long getLong(Object owner);

    void setLong(Object owner, long value);

    float getFloat(Object owner);

    void setFloat(Object owner, float value);

    double getDouble(Object owner);

    void setDouble(Object owner, double value);

    Object getObject(Object owner);

    void setObject(Object owner, Object value);
}

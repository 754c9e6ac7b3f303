#include "native.h"

PyObject *raise_error(thorp_status status, const char *message)
{
    PyObject *errors = PyImport_ImportModule("thorp.errors");
    if (errors == NULL)
        return NULL;
    PyObject *exception = PyObject_CallMethod(errors, "exception_for", "is", (int)status, message);
    Py_DECREF(errors);
    if (exception != NULL)
        PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
    Py_XDECREF(exception);
    return NULL;
}

static int fill_module(PyObject *module)
{
    if (frames_import_numpy() < 0)
        return -1;
    PyObject *stepper = stepper_type_create(module);
    const int result = PyModule_AddObjectRef(module, "Stepper", stepper);
    Py_XDECREF(stepper);
    return result;
}

static PyMethodDef functions[] = {
    {"read_frame", frames_read, METH_VARARGS,
     "read_frame(address, writable, /)\n--\n\n"
     "Take over a thorp_frame, and return (name, values, parts, labels) for each column."},
    {0},
};

static PyModuleDef_Slot slots[] = {{Py_mod_exec, (void *)fill_module}, {0}};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "thorp._native",
    .m_doc = "Stepping and arrays, over the same library that cffi opens.",
    .m_methods = functions,
    .m_slots = slots,
};

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    return PyModuleDef_Init(&definition);
}
